// The CPUs' own tests cover the operations on Flags. These are of the same operations on a plain byte.
#include "cpu_model/arithmetic.h"

#include <gtest/gtest.h>

namespace qixlab {
namespace {

TEST(Flags, KeepEveryByte) {
  for (int cc = 0; cc < 0x100; ++cc) EXPECT_EQ(Flags(cc).byte(), cc);
}

TEST(Arithmetic, AddsOnAByteAsTheDataSheetSays) {
  constexpr uint8_t kMasks = flag::kIrqMask | flag::kFirqMask | flag::kEntire;
  for (int left = 0; left < 0x100; ++left) {
    for (int right = 0; right < 0x100; ++right) {
      const int sum = left + right + 1;
      const int signedSum = static_cast<int8_t>(left) + static_cast<int8_t>(right) + 1;
      const unsigned expected = (sum & 0x80 ? flag::kNegative : 0) | (sum % 0x100 == 0 ? flag::kZero : 0) |
                                (signedSum < -128 || signedSum > 127 ? flag::kOverflow : 0) |
                                (sum > 0xFF ? flag::kCarry : 0);
      const unsigned half = left % 16 + right % 16 + 1 > 15 ? flag::kHalfCarry : 0;
      uint8_t cc = 0xFF;
      ASSERT_EQ(alu::add(cc, left, right, 1), sum % 0x100);
      ASSERT_EQ(cc, kMasks | half | expected) << left << " " << right;
      ASSERT_EQ(alu::sumFlags<uint8_t>(left, right, sum), expected);
    }
  }
}

TEST(Arithmetic, TakesItsOperationsByAddressAndBranchesOnAByte) {
  uint8_t (*const rotate)(uint8_t&, uint8_t) = alu::rotateRight;
  uint8_t cc = flag::kCarry | flag::kOverflow;
  EXPECT_EQ(rotate(cc, 0x02), 0x81);
  EXPECT_EQ(cc, flag::kNegative | flag::kOverflow);
  EXPECT_TRUE(alu::branchTaken(cc, 0x2C));   // BGE
  EXPECT_FALSE(alu::branchTaken(cc, 0x2A));  // BPL
  EXPECT_EQ(alu::signAndZero<uint16_t>(0x0080), 0);
}

}  // namespace
}  // namespace qixlab
