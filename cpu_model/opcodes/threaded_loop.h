// How both CPUs run quickly. Each way of running an instruction is a small function, or piece, which ends by
// jumping to the next one's. The compiler then keeps the place in the host's registers throughout.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "cpu_model/opcodes/decoded_code.h"

namespace qixlab {

// An opcode that is known when compiling, so that a switch on it leaves one case.
template <unsigned kOpcode>
using KnownOpcode = std::integral_constant<unsigned, kOpcode>;

// The ways that usually come next, the likeliest first, and then zeros. A host predicts a few comparisons
// better than a jump through a table. A wrong guess costs only time.
using Followers = std::array<uint16_t, 7>;

// Those jumps are calls if the compiler does not optimise, so a run must pause this often to spare the stack.
inline constexpr int kMostCyclesWithoutPause = 2048;

template <class Owner, class State>
struct ThreadedPlace {
  Owner& owner;
  State& state;
  const DecodedInstruction* decoded;  // by address
  size_t pc;
  int64_t now;

  const DecodedInstruction& instruction() const { return decoded[pc]; }

  // Runs kBody(place, extra) as a piece of its own. Call it last. Only one extra fits in a register.
  template <auto kBody>
  [[gnu::always_inline]] void jumpTo(auto... extra) const {
    piece<kBody>(owner, state, decoded, pc, now, extra...);
  }

  template <auto kBody, class... Extra>
  [[gnu::noinline, gnu::flatten]] static void piece(Owner& owner, State& state,
                                                    const DecodedInstruction* decoded, size_t pc, int64_t now,
                                                    Extra... extra) {
    kBody(ThreadedPlace{owner, state, decoded, pc, now}, extra...);
  }
};

// Ways supplies:
//   Place
//   bool exists(unsigned way)    constexpr; false for kUndecoded
//   void run<kWay>(Place)
//   void pause(Place)            stores the place, and so ends the run
template <class Ways>
class ThreadedLoop {
 public:
  using Place = typename Ways::Place;

  // Runs that way, and then on to the next pause. An undecoded instruction makes one.
  template <Followers kLikely = Followers{}, size_t kTried = 0>
  [[gnu::always_inline]] static void run(unsigned way, const Place& place) {
    if constexpr (kTried == kLikely.size() || kLikely[kTried] == 0) {
      kPieces[way](place.owner, place.state, place.decoded, place.pc, place.now);
    } else if (way == kLikely[kTried]) {
      place.template jumpTo<&Ways::template run<kLikely[kTried]>>();
    } else {
      run<kLikely, kTried + 1>(way, place);
    }
  }

 private:
  using Piece = void (*)(decltype(Place::owner), decltype(Place::state), const DecodedInstruction*, size_t,
                         int64_t);

  template <unsigned kWay>
  static constexpr Piece pieceOf() {
    if constexpr (Ways::exists(kWay)) {
      return &Place::template piece<&Ways::template run<kWay>>;
    } else {
      return &Place::template piece<&Ways::pause>;
    }
  }

  template <unsigned... kWay>
  static constexpr std::array<Piece, sizeof...(kWay)> piecesOf(
      std::integer_sequence<unsigned, kWay...> /*ways*/) {
    return {pieceOf<kWay>()...};
  }

  static constexpr std::array<Piece, DecodedInstruction::kWays> kPieces =
      piecesOf(std::make_integer_sequence<unsigned, DecodedInstruction::kWays>());
};

}  // namespace qixlab
