#pragma once

#include "editor/document/exchange.h"
#include "runtime/gl/qt_types.h"
#include "runtime/sim/replay.h"

#include <QCommandLineParser>

namespace triptych::app {

enum class Exit { Fine = 0, Faulty = 1, Unusable = 2 };

/// A command's arguments, once they are known to be of the right number.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : parser_(parser) {}

    [[nodiscard]] QStringList operands() const { return parser_.positionalArguments(); }
    [[nodiscard]] QString operand(int index) const { return operands().at(index); }
    [[nodiscard]] bool has(const char* option) const { return parser_.isSet(option); }
    [[nodiscard]] QString text(const char* option) const { return parser_.value(option); }
    [[nodiscard]] QStringList all(const char* option) const { return parser_.values(option); }
    [[nodiscard]] std::vector<std::string> texts(const char* option) const;
    [[nodiscard]] Result<double> number(const char* option, double low, double high) const;
    [[nodiscard]] Result<int> wholeNumber(const char* option, int low, int high) const;
    [[nodiscard]] Result<Seed> seed(const char* option) const;

private:
    const QCommandLineParser& parser_;
};

struct Command {
    static constexpr int unlimited = INT_MAX;

    QString name;
    QString operands; ///< as the usage shows them
    Text summary;
    int fewest = 0;
    int most = 0;
    QList<QCommandLineOption> options{};
    /// An error is printed, and ends the program with Exit::Unusable.
    Result<Exit> (*run)(const Arguments&) = nullptr;
    bool needsDisplay = false;
};

QCommandLineOption option(const char* name, const Text& help, const char* value = "", const char* fallback = "");
QCommandLineOption setOption();
QCommandLineOption jsonOption();

/// Results go to standard output, and messages to standard error.
void print(std::string_view text);
void tell(const std::string& line);
void tellOf(const Report& report, const QString& path);

/// One of ours, or a map that can be imported, but not a library.
Result<LevelPtr> levelAt(const QString& path);
/// Tells of a level's errors, for a command whose job is something else.
Exit reportErrors(const Problems& problems, const QString& path);
/// Fails if one of the options names one of the files that are read.
Result<> refuseToOverwrite(const Arguments& arguments, std::initializer_list<const char*> outputs,
                           const QStringList& inputs);

Command editCommand();
Command playCommand();
Command newCommand();
Command checkCommand();
Command convertCommand();
Command renderCommand();
Command playtestCommand();
Command replayCommand();
Command seedsCommand();
Command exportCommand();
Command mergeCommand();
Command schemaCommand();

} // namespace triptych::app
