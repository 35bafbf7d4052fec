// Talks to `qixlab dap` byte by byte.
#pragma once

#include <array>

#include "core/io/files.h"
#include "frontend/debug/dap/wire.h"
#include "tests/support/commands.h"

namespace qixlab::debug {

class RawClient {
 public:
  explicit RawClient(ProcessOptions options = {},
                     const std::vector<std::string>& command = {QIXLAB_PROGRAM, "dap"}) {
    options.feed = true;
    adapter_.emplace(command, options);
  }

  void write(const std::string& bytes) { adapter_->write(asBytes(bytes)); }

  // The next message that has that type, or is that event. The events on the way are added to `events`.
  Json await(const std::string& kind) {
    for (;;) {
      std::string header;
      for (std::array<uint8_t, 1> byte{}; !header.ends_with("\r\n\r\n");
           header += static_cast<char>(byte[0])) {
        if (adapter_->read(byte) != 1) throw std::runtime_error("the adapter ended: " + adapter_->messages());
      }
      std::vector<uint8_t> body(std::stoul(header.substr(header.find(' '))));
      adapter_->read(body);
      Json message = Json::parse(body);
      if (message["type"] == "event") events.push_back(message["event"]);
      if (message["type"] == kind || message["event"] == kind) return message;
    }
  }

  Json ask(const std::string& command, const Json& arguments = Json::object()) {
    write(framed({{"seq", 1}, {"type", "request"}, {"command", command}, {"arguments", arguments}}));
    return await("response");
  }

  int wait() { return adapter_->wait(); }

  std::vector<std::string> events;

 private:
  std::optional<Process> adapter_;
};

}  // namespace qixlab::debug
