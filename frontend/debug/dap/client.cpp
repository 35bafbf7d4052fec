#include "frontend/debug/dap/client.h"

#include <cstdio>

#include "frontend/system/host.h"

namespace qixlab::debug {

void Client::listen(int milliseconds) {
  if (gone_) return;
  const std::optional<std::string> bytes = readStandardInput(milliseconds);
  gone_ = !bytes;
  if (bytes) reader_.feed(*bytes);
  while (std::optional<Request> request = reader_.next()) waiting_.push_back(std::move(*request));
  if (gone_ && reader_.midMessage()) waiting_.push_back({.error = "the input ends inside a message"});
}

std::optional<Request> Client::take() {
  if (waiting_.empty()) return std::nullopt;
  Request request = std::move(waiting_.front());
  waiting_.pop_front();
  return request;
}

void Client::send(Json message) {
  message["seq"] = ++sent_;
  const std::string bytes = framed(message);
  std::fwrite(bytes.data(), 1, bytes.size(), stdout);
  if (std::fflush(stdout) != 0) gone_ = true;
}

void Client::respond(const Request& request, Json body) {
  send({{"type", "response"},
        {"request_seq", request.seq},
        {"command", request.command},
        {"success", true},
        {"body", body.is_null() ? Json::object() : std::move(body)}});
}

void Client::refuse(const Request& request, const std::string& reason) {
  send({{"type", "response"},
        {"request_seq", request.seq},
        {"command", request.command},
        {"success", false},
        {"message", reason},
        {"body", Json::object()}});
}

void Client::tell(const std::string& event, Json body) {
  send({{"type", "event"}, {"event", event}, {"body", std::move(body)}});
}

}  // namespace qixlab::debug
