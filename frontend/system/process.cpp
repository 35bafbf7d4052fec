// Each process has a libuv loop of its own, which runs only while a call waits for something.
#include "frontend/system/process.h"

#include <uv.h>

#include <algorithm>
#include <array>
#include <atomic>

#include "core/io/files.h"
#include "frontend/system/signals.h"

namespace qixlab {
namespace {

constexpr size_t kPipeChunk = 64 << 10;

std::vector<char*> cStrings(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> environmentWith(std::vector<std::string> variables) {
  uv_env_item_t* ours = nullptr;
  int count = 0;
  if (uv_os_environ(&ours, &count) != 0) throw std::bad_alloc();
  for (const uv_env_item_t& item : std::span(ours, count)) {
    const std::string prefix = std::string(item.name) + '=';
    if (std::ranges::none_of(variables, [&](const std::string& set) { return set.starts_with(prefix); }))
      variables.push_back(prefix + item.value);
  }
  uv_os_free_environ(ours, count);
  return variables;
}

uv_stream_t* asStream(uv_pipe_t& pipe) { return reinterpret_cast<uv_stream_t*>(&pipe); }

void closeHandle(void* any) {
  auto* handle = static_cast<uv_handle_t*>(any);
  if (uv_is_closing(handle) == 0) uv_close(handle, nullptr);
}

}  // namespace

struct Process::Child {
  Child() {
    if (const int error = uv_loop_init(&loop)) throw std::runtime_error(uv_strerror(error));
    loop.data = this;
    for (uv_pipe_t* pipe : {&input, &data, &said, &listener}) uv_pipe_init(&loop, pipe, 0);
    uv_timer_init(&loop, &timer);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    uv_walk(
        &loop, [](uv_handle_t* handle, void*) { closeHandle(handle); }, nullptr);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
  }

  template <class Handle>
  static Child& of(Handle* handle) {
    return *static_cast<Child*>(handle->loop->data);
  }

  template <class Condition>
  void runUntil(Condition done) {
    while (!done()) uv_run(&loop, UV_RUN_ONCE);
  }

  int spawn(const std::vector<std::string>& command, const ProcessOptions& options);
  int listenOn(const std::string& name);
  void keepMessages();
  void fetchData();
  bool dataArrived();

  uv_loop_t loop{};
  uv_process_t process{};
  uv_pipe_t input{};
  uv_pipe_t data{};
  uv_pipe_t said{};
  uv_pipe_t listener{};
  bool awaitsConnection = false;
  uv_timer_t timer{};

  std::atomic<int> id = 0;  // while it runs
  int status = 0;
  bool killed = false;
  std::array<char, kPipeChunk> dataChunk{};
  std::span<const char> unread;
  bool dataEnded = false;
  std::array<char, kPipeChunk> messageChunk{};
  std::string messages;
  std::optional<ProcessTree> tree;
  std::optional<Leftover> leftover;
};

// libuv's own pipes to a child are sockets, which the child could not open by name.
int Process::Child::spawn(const std::vector<std::string>& command, const ProcessOptions& options) {
  std::vector<uv_file> theirs;
  int error = 0;
  const auto connect = [&](uv_pipe_t& pipe, bool weRead) {
    std::array<uv_file, 2> ends{-1, -1};
    if (error == 0)
      error = uv_pipe(ends.data(), weRead ? UV_NONBLOCK_PIPE : 0, weRead ? 0 : UV_NONBLOCK_PIPE);
    if (error == 0) error = uv_pipe_open(&pipe, ends[weRead ? 0 : 1]);
    return uv_stdio_container_t{UV_INHERIT_FD, {.fd = theirs.emplace_back(ends[weRead ? 1 : 0])}};
  };
  const uv_stdio_container_t text = connect(said, true);
  std::array<uv_stdio_container_t, 4> descriptors{connect(input, false), text, text, {UV_IGNORE, {}}};
  if (const std::optional<int> descriptor = options.dataPipe ? options.dataPipe->descriptor : 1) {
    descriptors.at(*descriptor) = connect(data, true);
  } else if (error == 0) {
    error = listenOn(options.dataPipe->name);
  }

  const std::vector<std::string> environment = environmentWith(options.environment);
  std::vector<char*> arguments = cStrings(command);
  std::vector<char*> variables = cStrings(environment);
  const std::string folder = options.folder.string();
  uv_process_options_t how{};
  how.exit_cb = [](uv_process_t* ended, int64_t exitStatus, int signal) {
    Child& child = of(ended);
    child.id = 0;
    child.killed = signal != 0;
    child.status = child.killed ? 128 + signal : static_cast<int>(exitStatus);
  };
  how.file = command.at(0).c_str();
  how.args = arguments.data();
  how.env = variables.data();
  how.cwd = folder.empty() ? nullptr : folder.c_str();
  how.flags = UV_PROCESS_DETACHED;  // for ProcessTree, and out of the reach of the terminal's Ctrl-C
  how.stdio_count = descriptors.size();
  how.stdio = descriptors.data();
  if (error == 0) error = uv_spawn(&loop, &process, &how);
  if (error == 0) {
    tree.emplace(process.pid);
    id = process.pid;
  }
  for (const uv_file end : theirs) {
    uv_fs_t closing;
    uv_fs_close(&loop, &closing, end, nullptr);
    uv_fs_req_cleanup(&closing);
  }
  return error;
}

int Process::Child::listenOn(const std::string& name) {
  awaitsConnection = true;
  if (const int error = uv_pipe_bind(&listener, name.c_str())) return error;
  return uv_listen(asStream(listener), 1, [](uv_stream_t* server, int /*status*/) {
    Child& child = of(server);
    child.dataEnded = uv_accept(server, asStream(child.data)) != 0;
    child.awaitsConnection = false;
    closeHandle(server);
    child.fetchData();
  });
}

// A child may end without having opened its side pipe, or before we have heard that it did.
bool Process::Child::dataArrived() {
  if (awaitsConnection && id == 0) {
    uv_run(&loop, UV_RUN_NOWAIT);
    dataEnded = dataEnded || awaitsConnection;
  }
  return !unread.empty() || dataEnded;
}

void Process::Child::keepMessages() {
  uv_read_start(
      asStream(said),
      [](uv_handle_t* pipe, size_t, uv_buf_t* room) {
        *room = uv_buf_init(of(pipe).messageChunk.data(), kPipeChunk);
      },
      [](uv_stream_t* pipe, ssize_t count, const uv_buf_t* room) {
        std::string& text = of(pipe).messages;
        text.append(room->base, std::max<ssize_t>(count, 0));
        if (text.size() > kPipeChunk) text.erase(0, text.size() - kPipeChunk);
        if (count < 0) uv_read_stop(pipe);
      });
}

// One chunk, so that a quick program waits for us and does not fill our memory.
void Process::Child::fetchData() {
  if (!unread.empty() || dataEnded || awaitsConnection) return;
  uv_read_start(
      asStream(data),
      [](uv_handle_t* pipe, size_t, uv_buf_t* room) {
        *room = uv_buf_init(of(pipe).dataChunk.data(), kPipeChunk);
      },
      [](uv_stream_t* pipe, ssize_t count, const uv_buf_t* room) {
        of(pipe).dataEnded = count < 0;
        if (count > 0) of(pipe).unread = {room->base, static_cast<size_t>(count)};
        if (count != 0) uv_read_stop(pipe);
      });
}

Process::Process(const std::vector<std::string>& command, const ProcessOptions& options)
    : child_(std::make_unique<Child>()) {
  Child& child = *child_;
  int error = 0;
  child.leftover.emplace([&] { error = child.spawn(command, options); },
                         [&child] {
                           if (child.id == 0) return;
                           child.tree->kill();
                           child.tree->reap();
                         });
  if (error != 0) throw InputError(command[0], std::string("cannot run: ") + uv_strerror(error));
  if (!options.feed) closeHandle(&child.input);
  child.keepMessages();
}

Process::~Process() {
  kill();
  wait();
}

size_t Process::read(std::span<uint8_t> bytes) {
  size_t filled = 0;
  while (const size_t count = filled < bytes.size() ? readSome(bytes.subspan(filled)) : 0) filled += count;
  return filled;
}

size_t Process::readSome(std::span<uint8_t> bytes) {
  Child& child = *child_;
  child.fetchData();
  child.runUntil([&] { return child.dataArrived(); });
  const size_t count = std::min(bytes.size(), child.unread.size());
  std::copy_n(reinterpret_cast<const uint8_t*>(child.unread.data()), count, bytes.data());
  child.unread = child.unread.subspan(count);
  return count;
}

bool Process::awaitData(std::chrono::milliseconds longest) {
  Child& child = *child_;
  if (child.dataArrived()) return true;
  child.fetchData();
  uv_update_time(&child.loop);
  uv_timer_start(
      &child.timer, [](uv_timer_t* timer) { uv_stop(timer->loop); }, longest.count(), 0);
  child.runUntil(
      [&] { return child.dataArrived() || uv_is_active(reinterpret_cast<uv_handle_t*>(&child.timer)) == 0; });
  uv_timer_stop(&child.timer);
  return child.dataArrived();
}

std::string Process::readAll() {
  std::string all;
  std::array<uint8_t, 1 << 14> chunk{};
  while (const size_t count = readSome(chunk)) all += asText(std::span(chunk).first(count));
  return all;
}

bool Process::write(std::span<const uint8_t> bytes) {
  const ClosedPipeIsNoSignal quiet;
  std::optional<int> outcome;
  uv_write_t request{};
  request.data = &outcome;
  const uv_buf_t buffer = uv_buf_init(const_cast<char*>(asText(bytes).data()), bytes.size());
  const auto finished = [](uv_write_t* done, int error) {
    *static_cast<std::optional<int>*>(done->data) = error;
  };
  if (uv_write(&request, asStream(child_->input), &buffer, 1, finished) != 0) return false;
  child_->runUntil([&] { return outcome.has_value(); });
  return outcome == 0;
}

int Process::wait() {
  closeHandle(&child_->input);
  child_->runUntil([&] { return child_->id == 0; });
  return child_->status;
}

bool Process::wasKilled() const { return child_->killed; }

void Process::kill() const {
  if (child_->id != 0) child_->tree->kill();
}

void Process::signal(int number) const {
  if (child_->id != 0) uv_kill(child_->id, number);
}

int Process::id() const { return child_->id; }

std::string Process::messages() const {
  uv_run(&child_->loop, UV_RUN_NOWAIT);
  return child_->messages;
}

}  // namespace qixlab
