#include "editor/ui/project/game_command.h"

#include "editor/ui/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>

namespace triptych {
namespace {

constexpr const char* commandKey = "game/command";
constexpr const char* workingFolderKey = "game/folder";

/// In one pass, so that what is filled in is never searched for more.
QString filledIn(QString word, const QHash<QString, QString>& values) {
    static const QRegularExpression placeholder("%(level|name|export)");
    for (QRegularExpressionMatch match = placeholder.match(word); match.hasMatch();) {
        const QString value = values[match.captured(1)];
        word.replace(match.capturedStart(), match.capturedLength(), value);
        match = placeholder.match(word, match.capturedStart() + value.size());
    }
    return word;
}

} // namespace

bool GameCommand::isSet() {
    return !QSettings().value(commandKey).toString().trimmed().isEmpty();
}

bool GameCommand::ask(QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Your Game"));
    dialog.setMinimumWidth(560);
    auto* form = new QFormLayout(&dialog);
    const auto line = [&](const char* key, const QString& label, const QString& example) {
        auto* edit = new QLineEdit(QSettings().value(key).toString());
        edit->setObjectName(key);
        edit->setPlaceholderText(example);
        form->addRow(label, edit);
        return edit;
    };
    const QLineEdit* command = line(commandKey, tr("Command"), "my-game --level %level");
    const QLineEdit* folder = line(workingFolderKey, tr("Run in"), tr("Your home folder"));
    QLabel* help =
        plainLabel(tr("%level is the level's file, %name its name without .json, and %export the folder that it is "
                      "exported to. No shell reads the command: put quotes around a word that has spaces."),
                   "quiet");
    help->setWordWrap(true);
    form->addRow(help);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    QSettings().setValue(commandKey, command->text());
    QSettings().setValue(workingFolderKey, folder->text());
    return true;
}

Result<> GameCommand::launch(const Level& level, const QString& levelPath) {
    QHash<QString, QString> values{{"level", QDir::toNativeSeparators(levelPath)},
                                   {"name", QFileInfo(levelPath).completeBaseName()}};
    for (const ExportTarget& target : level.exports)
        if (target.format.empty() && !values.contains("export"))
            values["export"] = QDir::toNativeSeparators(toQt(target.to.path));
    const QString command = QSettings().value(commandKey).toString();
    QStringList words = QProcess::splitCommand(command);
    if (words.isEmpty())
        return fail(triptych::tr("no command is set"));
    if (command.contains("%export") && !values.contains("export"))
        return fail(triptych::tr("the command needs %export, and this level has not been exported for a game yet"));
    const QString folder = QSettings().value(workingFolderKey).toString();
    QProcess game;
    // The program's own name is never filled in, so a level cannot choose what runs.
    game.setProgram(words.takeFirst());
    for (QString& word : words)
        word = filledIn(word, values);
    game.setArguments(words);
    game.setWorkingDirectory(folder.isEmpty() ? QDir::homePath() : folder);
    if (!game.startDetached())
        return failIn(game.program().toStdString(), {Text::verbatim(game.errorString().toStdString())});
    return {};
}

} // namespace triptych
