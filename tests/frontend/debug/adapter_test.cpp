// What Microsoft's client, in client/, cannot send to `qixlab dap` or see of it: bad framing and the window.
#include <gmock/gmock.h>

#include "core/formats/archive.h"
#include "tests/frontend/debug/raw_client.h"
#include "tests/frontend/play/support.h"

namespace qixlab::debug {
namespace {

TEST(DapFraming, AMalformedMessageGetsAnErrorAndTheNextIsRead) {
  const auto withBody = [](const std::string& body) {
    return "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
  };
  const std::pair<std::string, std::string> cases[] = {
      {withBody("{nonsense"), "not a JSON object"},
      {withBody("[]"), "not a JSON object"},
      {withBody(R"({"type":"request","command":7,"seq":1})"), "needs the type"},
      {withBody(R"({"type":"request","command":"threads","seq":1,"arguments":3})"), "not an object"},
      {withBody(std::string(20'000, '[') + std::string(20'000, ']')), "nested"},
      {"Content-Length: -5\r\n\r\n{}", "must be a number"},
      {"Content-Length: 99999999999\r\n\r\n{}", "must be a number"},
      {"Content-Type: text\r\n\r\n{}", "no Content-Length"},
      {"stray", "stray bytes"},
      {std::string(5000, 'x'), "header is longer"}};
  RawClient client;
  for (const auto& [bytes, error] : cases) {
    client.write(bytes);
    EXPECT_THAT(client.ask("threads").value("message", ""), testing::HasSubstr(error));
    EXPECT_EQ(client.await("response")["body"]["threads"].size(), 3) << error;
  }
  EXPECT_EQ(client.wait(), 0);
}

TEST(DapFraming, ARunEndsWhenTheClientGoes) {
  RawClient client;
  client.ask("launch");
  client.ask("configurationDone");
  EXPECT_EQ(client.wait(), 0);
}

TEST(DapWindow, TakesTheKeysAndTheirPressesStayInHistory) {
  REQUIRE_PROGRAM("Xvfb");
  REQUIRE_PROGRAM("xdotool");
  const play_test::VirtualDisplay display;
  const play_test::ScratchHome home;
  const ProcessOptions options = home.options(display.name());
  RawClient client(options);
  const auto evaluate = [&](const std::string& text) -> std::string {
    return client.ask("evaluate", {{"expression", text}, {"context", "repl"}})["body"].value("result", "");
  };
  client.ask("launch", {{"window", true}, {"frame", 200}});
  client.ask("configurationDone");
  client.await("stopped");
  const Image still =
      display.grab({0, 0, play_test::VirtualDisplay::kWidth, play_test::VirtualDisplay::kHeight});
  EXPECT_GT(std::ranges::count_if(still.rgb, [](uint8_t level) { return level != 0; }), 1000);

  // The coin switch is bit 4 of port B, and low while it is closed.
  evaluate("catch frame if (data([$9402]) & $10) == 0");
  client.ask("continue");
  runProgram(
      {"xdotool", "search", "--sync", "--name", "qixlab debugger", "windowfocus", "--sync", "key", "5"},
      options);
  client.await("stopped");
  const std::string frame = evaluate("board.frame");
  evaluate("goto frame 100");
  evaluate("continue");
  EXPECT_EQ(evaluate("board.frame"), frame);
}

TEST(DapLaunch, WithoutDebuggingNothingStopsTheRun) {
  RawClient client;
  client.ask("launch", {{"noDebug", true},
                        {"stopOnEntry", true},
                        {"capture", 1},
                        {"fill", sourcePath("docs/examples/blind.asm")}});
  const Json placed = client.ask("setFunctionBreakpoints", {{"breakpoints", {{{"name", "user_capture"}}}}});
  EXPECT_EQ(placed["body"]["breakpoints"][0]["verified"], false);
  client.ask("configurationDone");
  client.await("terminated");
  EXPECT_THAT(client.events, testing::Not(testing::Contains("stopped")));
}

TEST(DapLaunch, OnlyAClientThatAsksIsToldOfInvalidatedViews) {
  for (const bool asks : {false, true}) {
    RawClient client;
    client.ask("initialize", {{"supportsInvalidatedEvent", asks}});
    client.ask("launch", {{"frame", 1}});
    client.ask("configurationDone");
    EXPECT_EQ(client.ask("setExpression", {{"expression", "[$8400]"}, {"value", "1"}})["success"], true);
    client.ask("threads");
    EXPECT_EQ(std::ranges::count(client.events, "invalidated"), asks ? 1 : 0);
  }
}

// VS Code sends only what launch.json has, so a default in the schema must be the adapter's own.
TEST(DapLaunch, TheSchemasDefaultsAreWhatLeavingThemOutDoes) {
  const Json debugger = Json::parse(
      readFile(sourcePath("frontend/debug/vscode/package.json"), 1 << 20))["contributes"]["debuggers"][0];
  Json defaults = Json::object();
  for (const auto& [name, property] : debugger["configurationAttributes"]["launch"]["properties"].items()) {
    if (property.contains("default")) defaults[name] = property["default"];
  }
  const auto eventsWith = [](const Json& arguments) {
    RawClient client({.environment = {"SDL_VIDEODRIVER=none"}});  // so that asking for a window is heard
    EXPECT_EQ(client.ask("launch", arguments)["success"], true);
    client.ask("configurationDone");
    client.ask("threads");
    return client.events;
  };
  EXPECT_EQ(eventsWith(defaults), eventsWith(Json::object()));
  for (const Json& offered : debugger["initialConfigurations"])
    EXPECT_EQ(offered["cwd"], "${workspaceFolder}");
}

TEST(DapBreakpoints, ALogpointPrintsAndARegisterCanBeWatched) {
  const TemporaryFolder folder;
  const std::string main = folder / "data/main.asm";
  makeFolder(folder / "data");
  writeFile(main, " org $F800\nreset lda #5\n nop\n ldu #9\nhalt bra halt\n org $FFFE\n fdb reset\n");
  RawClient client;
  EXPECT_EQ(client.ask("initialize")["body"]["supportsLogPoints"], true);
  client.ask("launch", {{"source", folder.path().string()}});
  client.ask("setBreakpoints",
             {{"source", {{"path", main}}}, {"breakpoints", {{{"line", 3}, {"logMessage", "a is {a}"}}}}});
  const Json registers =
      client.ask("scopes", {{"frameId", 10'000}})["body"]["scopes"][0]["variablesReference"];
  const Json id =
      client.ask("dataBreakpointInfo", {{"variablesReference", registers}, {"name", "u"}})["body"]["dataId"];
  client.ask("setDataBreakpoints", {{"breakpoints", {{{"dataId", id}}}}});
  client.ask("configurationDone");
  EXPECT_EQ(client.await("output")["body"]["output"], "a is $05 (5)\n");
  EXPECT_EQ(client.await("stopped")["body"]["reason"], "data breakpoint");
  EXPECT_EQ(client.ask("stackTrace", {{"threadId", 1}})["body"]["stackFrames"][0]["line"], 5);

  writeFile(main, "; edited\n" + readFile(main, 999));
  EXPECT_THAT(client.ask("evaluate", {{"expression", "run"}, {"context", "repl"}}).value("message", ""),
              testing::HasSubstr("restart the session"));
}

TEST(DapSources, ASetsSourceIsNotTheUsersFileOfTheSameName) {
  const TemporaryFolder author;
  const TemporaryFolder user;
  for (const TemporaryFolder* folder : {&author, &user})
    ASSERT_EQ(runQixlab({"new", "."}, {.folder = folder->path()}).status, 0);
  ASSERT_EQ(runQixlab({"roms", "export", user / "set", "--source", "."}, {.folder = author.path()}).status,
            0);
  const std::string carried = readFile(author / "data/main.asm", 1 << 20);
  for (const bool theSame : {true, false}) {
    if (!theSame) writeFile(user / "data/main.asm", "; another game\n" + carried);
    RawClient client({.folder = user.path()});
    client.ask("launch", {{"roms", "set"}, {"stopOnEntry", true}});
    const Json placed =
        client.ask("setBreakpoints", {{"source", {{"path", user / "data/main.asm"}}}, {"lines", {1}}});
    EXPECT_EQ(placed["body"]["breakpoints"][0].value("message", "").starts_with("this is not"), !theSame);
    client.ask("configurationDone");
    client.ask("stepIn", {{"threadId", 1}});
    const Json source = client.ask("stackTrace", {{"threadId", 1}})["body"]["stackFrames"][0]["source"];
    EXPECT_EQ(source["path"] == user / "data/main.asm", theSame) << source;
    EXPECT_EQ(source.contains("sourceReference"), !theSame);
    EXPECT_EQ(client.ask("source", {{"source", source}})["body"]["content"], carried);
  }
}

TEST(VsCodeExtension, ReplacesOnlyItself) {
  const TemporaryFolder folder;
  for (int time = 0; time < 2; ++time) EXPECT_EQ(runQixlab({"dap", "--vscode", folder / "a.vsix"}).status, 0);
  for (const std::string name : {"launch.json", "other.vsix"}) {
    writeFile(folder / name, "mine");
    EXPECT_TRUE(refusedWith(runQixlab({"dap", "--vscode", folder / name}), name + ": this is not qixlab's"));
    EXPECT_EQ(readFile(folder / name, 9), "mine");
  }
}

TEST(VsCodeExtension, StartsTheProgramThatPackedIt) {
  const TemporaryFolder folder;
  ASSERT_EQ(runQixlab({"dap", "--vscode", folder / "qixlab.vsix"}).status, 0);
  std::map<std::string, std::string> files;
  for (const ArchivedFile& file :
       unpackArchive(readFile(folder / "qixlab.vsix", 1 << 20), "", [](const ArchivedFile&) { return true; }))
    files[file.path] = file.bytes;
  const Json parts = Json::parse(files.at("extension/package.json"))["contributes"];
  EXPECT_TRUE(
      std::filesystem::equivalent(parts["debuggers"][0]["program"].get<std::string>(), QIXLAB_PROGRAM));
  EXPECT_EQ(Json::parse(files.at("extension/grammar.json"))["scopeName"], parts["grammars"][0]["scopeName"]);
  EXPECT_TRUE(Json::parse(files.at("extension/language.json")).contains("wordPattern"));
}

}  // namespace
}  // namespace qixlab::debug
