#include "frontend/system/parallel.h"

#include <uv.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <vector>

namespace qixlab {

void forEachInParallel(size_t count, const std::function<void(size_t)>& job) {
  std::vector<std::exception_ptr> failures(count);
  std::atomic<size_t> next = 0;
  const auto work = [&] {
    for (size_t index = next++; index < count; index = next++) {
      try {
        job(index);
      } catch (...) {
        failures[index] = std::current_exception();
        next = count;
      }
    }
  };
  std::vector<std::future<void>> others;
  for (size_t i = 1; i < std::min<size_t>(count, uv_available_parallelism()); ++i)
    others.push_back(std::async(std::launch::async, work));
  work();
  for (const std::future<void>& other : others) other.wait();
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace qixlab
