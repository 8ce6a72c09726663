#include "cli/options.hpp"

#include <CLI/CLI.hpp>

#include "init/init.hpp"

namespace sde::cli {
namespace {

CLI::App* add_command(CLI::App& app, Options& options, Command command, const std::string& name,
                      const std::string& description) {
  return app.add_subcommand(name, description)->callback([&options, command] {
    options.command = command;
  });
}

void add_input_options(CLI::App& command, Options& options, std::string& policy) {
  command.add_option("files", options.files, "The .idl and .imp files of one configuration")
      ->required()
      ->type_name("FILE");
  command.add_option("-I", options.import_directories, "A folder to search for imported modules")
      ->allow_extra_args(false)
      ->type_name("DIR");
  command.add_option("--target", options.target, "The processor; see 'sdec targets'")
      ->type_name("NAME|FILE");
  command.add_option("--layout", policy, "For types without @layout")
      ->check(CLI::IsMember(std::vector<std::string>(kPolicyNames.begin(), kPolicyNames.end())))
      ->capture_default_str();
}

void add_choose_options(CLI::App& command, Options& options) {
  choose::Request& choice = options.choice;
  command.get_option("files")->description("The .idl files, and any .imp files that are settled");
  command.add_option("--from", choice.offered, "A folder of .imp files to choose from")
      ->required()
      ->allow_extra_args(false)
      ->type_name("DIR");
  CLI::App* objective = command.add_option_group("Objective")->require_option(1);
  objective->add_option("--minimize", choice.objective, "Such as 'cycles + 10 * max(pause)'")
      ->type_name("EXPR");
  objective->add_option("--maximize", choice.objective, "The other way round")
      ->each([&choice](const std::string&) { choice.maximizes = true; })
      ->type_name("EXPR");
  command.add_option("--limit", choice.limits, "A condition, such as 'flash <= 64 * 1024'")
      ->allow_extra_args(false)
      ->type_name("EXPR");
  command.add_option("--runners-up", choice.runners_up, "How many more combinations to show")
      ->check(CLI::Range(0, 10'000).description(""))
      ->capture_default_str();
  command.add_option("--max-steps", choice.max_steps, "Give up after so many steps of search")
      ->check(CLI::Range(std::int64_t{1}, std::numeric_limits<std::int64_t>::max()).description(""))
      ->capture_default_str();
  command.add_option("--format", options.format, "A ranking, or the best one's files, one a line")
      ->check(CLI::IsMember({"text", "files"}))
      ->capture_default_str();
}

void add_init_options(CLI::App& command, Options& options) {
  std::vector<std::string> systems;
  systems.reserve(init::kBuildSystems.size());
  for (const init::BuildSystem& system : init::kBuildSystems) {
    systems.emplace_back(system.name);
  }
  options.build_system = systems.front();
  command.add_option("folder", options.output_directory, "Where the project goes")
      ->required()
      ->check([](const std::string& path) { return path.empty() ? "its name is empty" : ""; })
      ->type_name("DIR");
  command.add_option("--build", options.build_system, "Its build system")
      ->check(CLI::IsMember(systems))
      ->capture_default_str();
}

}  // namespace

std::variant<Options, int> parse_command_line(int count, const char* const* words) {
  Options options;
  std::string policy(name_of(options.policy));
  CLI::App app("Lays out the types of .idl and .imp files, and writes C headers for them.", "sdec");
  app.set_version_flag("--version", "sdec " SDE_VERSION);
  app.require_subcommand(0, 1);
  app.failure_message([](const CLI::App*, const CLI::Error& error) {
    return std::string("sdec: error: ") + error.what() + "\nRun with --help for the options.\n";
  });

  CLI::App* generate =
      add_command(app, options, Command::generate, "generate", "Write the headers");
  add_input_options(*generate, options, policy);
  generate->add_option("-o", options.output_directory, "The folder for the headers")
      ->required()
      ->type_name("DIR");
  generate->add_option("--depfile", options.depfile, "Write a Make rule that lists the files read")
      ->type_name("FILE");
  generate->add_option("--baseline", options.baseline, "Fail if a type of this report has changed")
      ->type_name("FILE");
  generate->add_flag("--gdb", options.for_gdb, "Teach gdb to print the types");
  generate->add_flag("--stamp,--cmake", options.for_cmake,
                     "Also write sde.stamp and sde_digest.h, for CMake and Meson");

  add_input_options(
      *add_command(app, options, Command::check, "check", "Report mistakes, and write nothing"),
      options, policy);

  CLI::App* layout =
      add_command(app, options, Command::layout, "layout", "Print each type's layout");
  add_input_options(*layout, options, policy);
  layout->add_option("--format", options.format, "A table, a report for programs, or a web page")
      ->check(CLI::IsMember({"text", "json", "html"}))
      ->capture_default_str();

  add_command(app, options, Command::diff, "diff", "List what changed between two JSON reports")
      ->add_option("files", options.files, "The old report and the new one")
      ->required()
      ->expected(2)
      ->type_name("FILE");

  // Building a command's options takes time, which every run of the other commands would pay.
  CLI::App* chooser = add_command(app, options, Command::choose, "choose",
                                  "Find the best combination of implementations");
  chooser->preparse_callback([&](std::size_t) {
    add_input_options(*chooser, options, policy);
    add_choose_options(*chooser, options);
  });
  CLI::App* starter =
      add_command(app, options, Command::init, "init", "Write a small project to start from");
  starter->preparse_callback([&](std::size_t) { add_init_options(*starter, options); });

  add_command(app, options, Command::targets, "targets", "List the known processors");

  CLI::App* importer = add_command(app, options, Command::import_types, "import",
                                   "Print an .idl for the types of compiled C");
  importer->add_option("files", options.files, "Object files, libraries or programs, built with -g")
      ->required()
      ->type_name("FILE");
  importer->add_option("--type", options.types, "Only this type, and those that it holds")
      ->allow_extra_args(false)
      ->type_name("NAME");

  try {
    app.parse(count, words);
    if (app.get_subcommands().empty()) {
      throw CLI::RequiredError("A command");
    }
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kSuccess : kFaultyCommandLine;
  }
  options.policy = policy_named(policy).value_or(options.policy);
  return options;
}

}  // namespace sde::cli
