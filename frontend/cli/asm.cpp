#include <list>
#include <memory>

#include "core/io/file_clashes.h"
#include "core/io/files.h"
#include "cpu_model/assembler/assembler.h"
#include "cpu_model/assembler/output.h"
#include "frontend/cli/commands.h"
#include "frontend/cli/disasm.h"
#include "frontend/setup/png_pens.h"
#include "frontend/setup/source_folder.h"

namespace qixlab {
namespace {

struct AsmOptions {
  std::string source;
  std::string output;
  std::string listing;
  std::string symbols;
  std::string cpu = "6809";
  std::vector<std::string> defines;
  std::vector<std::string> includeFolders;
  bool srec = false;
};

// The assembler reads each as an EQU line, so values are written as they are in a source.
SymbolDefinitions parseAsmDefines(const std::vector<std::string>& defines) {
  SymbolDefinitions definitions;
  for (const std::string& define : defines) {
    const std::string line = define.find('=') == std::string::npos ? define + "=1" : define;
    const std::vector<Symbol> symbols = assembleText(line, "-D " + define).symbols;
    if (symbols.size() != 1) throw InputError("-D " + define, "expected NAME or NAME=VALUE");
    definitions[symbols[0].name] = symbols[0].value;
  }
  return definitions;
}

void runAsm(const AsmOptions& options) {
  const InstructionSet cpu = options.cpu == "6800" ? InstructionSet::M6800 : InstructionSet::M6809;
  const Assembly assembly = assembleAndReport(options.source, {.cpu = cpu,
                                                               .defines = parseAsmDefines(options.defines),
                                                               .includeFolders = options.includeFolders,
                                                               .decodePicture = decodePngPens});

  refuseClashes({assembly.files.begin(), assembly.files.end()},
                {options.output, options.listing, options.symbols}, SharedStreams::Allow);

  // No file is replaced until all of them have been written.
  std::list<OutputFile> files;
  const auto stage = [&](const std::string& path, std::string_view contents) {
    files.emplace_back(path).write(contents);
  };
  stage(options.output, options.srec ? formatSRecords(assembly) : std::string(asText(assembly.bytes())));
  if (!options.listing.empty()) stage(options.listing, formatListing(assembly));
  if (!options.symbols.empty()) stage(options.symbols, formatSymbols(assembly));
  for (OutputFile& file : files) file.commit();
  if (assembly.writtenCount() == 0)
    std::fprintf(stderr, "qixlab: %s: no bytes were written\n", options.source.c_str());
}

}  // namespace

void addAsmCommand(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("asm", "Assemble 6809 or 6800 source, in lwasm's syntax");
  const auto options = std::make_shared<AsmOptions>();
  command.add_option("source", options->source, "The source")->type_name("FILE")->required();
  command.add_option("-o,--output", options->output, "Raw bytes, lowest address first, with FF in the gaps")
      ->type_name("FILE")
      ->required();
  command.add_flag("--srec", options->srec, "Write the output as Motorola S-records");
  command.add_option("--cpu", options->cpu, "The instruction set")
      ->check(CLI::IsMember({"6809", "6800"}))
      ->capture_default_str();
  command.add_option("--listing", options->listing, "Each line with its address, bytes and cycles")
      ->type_name("FILE");
  command.add_option("--symbols", options->symbols, "The symbols, as EQU lines")->type_name("FILE");
  command.add_option("-D,--define", options->defines, "Define a symbol; the default value is 1")
      ->type_name("NAME[=VALUE]")
      ->allow_extra_args(false);
  command.add_option("-I,--include", options->includeFolders, "Look for included files in this folder too")
      ->type_name("DIR")
      ->allow_extra_args(false);
  command.footer(
      "An output FILE of - is standard output.\n"
      "Examples:\n"
      "  qixlab asm demo.asm -o demo.bin --listing -\n"
      "  qixlab asm demo.asm -o demo.s19 --srec -D LIVES=5\n"
      "  qixlab asm roms_free/helix/sound/main.asm --cpu 6800 -o sound.bin");
  command.callback([options] { runAsm(*options); });
  addDisasmCommand(app);
}

}  // namespace qixlab
