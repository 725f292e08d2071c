#include "editor/ui/language.h"

#include "runtime/core/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace triptych {
namespace {

constexpr const char* languageKey = "language";
constexpr const char* sourceLanguage = "en";

/// All of our text is in one unnamed context, whichever class asks for it.
class Catalogue final : public QTranslator {
public:
    using QTranslator::QTranslator;
    QString translate(const char* /*context*/, const char* source, const char* meaning, int count) const override {
        return QTranslator::translate("", source, meaning, count);
    }
};

QString systemLanguage() {
    const QStringList ours = languages();
    for (const QString& wanted : QLocale::system().uiLanguages())
        if (QString code = wanted.section('-', 0, 0); ours.contains(code))
            return code;
    return sourceLanguage;
}

} // namespace

QStringList languages() {
    return QStringList{sourceLanguage} + QDir(":/translations").entryList();
}

QString nameOfLanguage(const QString& code) {
    return code == sourceLanguage ? "English" : QLocale(code).nativeLanguageName(); // not "American English"
}

QString chosenLanguage() {
    const QString code = QSettings().value(languageKey).toString();
    return languages().contains(code) ? code : QString();
}

void chooseLanguage(const QString& code) {
    QSettings().setValue(languageKey, code);
    applyLanguage(code);
}

void applyLanguage(const QString& code) {
    setTranslator([](const char* source, const char* meaning) {
        return QCoreApplication::translate("triptych", source, meaning).toStdString();
    });
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QDir folder(":/translations/" + (code.isEmpty() ? systemLanguage() : code));
    // The last one is asked first, so Qt's dialogs keep Qt's words.
    const std::array<std::pair<QTranslator*, const char*>, 2> catalogues{
        {{new Catalogue(application), "triptych.qm"}, {new QTranslator(application), "qtbase.qm"}}};
    for (const auto& [translator, file] : catalogues)
        if (translator->load(folder.filePath(file)))
            QCoreApplication::installTranslator(translator);
}

} // namespace triptych
