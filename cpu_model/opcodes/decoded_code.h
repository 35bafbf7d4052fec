// What a CPU's threaded loop has found out about the instruction at each address. It is data, not host code.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>

namespace qixlab {

struct DecodedInstruction {
  static constexpr uint16_t kUndecoded = 0;
  static constexpr uint16_t kWays = 0x200;

  uint16_t way;  // of running it; each CPU numbers its own
  std::array<uint8_t, 6> bytes;
};

// Every address has an entry, so that no jump needs a check. Only those in ROM ever keep a way.
class DecodedCode {
 public:
  // The system gives calloc() zeroed pages only as they are used, which is few of them.
  DecodedCode()
      : entries_(static_cast<DecodedInstruction*>(std::calloc(0x10000, sizeof(DecodedInstruction)))) {
    if (!entries_) throw std::bad_alloc();
  }

  DecodedInstruction* byAddress() const { return entries_.get(); }

 private:
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };
  std::unique_ptr<DecodedInstruction, Free> entries_;
};

}  // namespace qixlab
