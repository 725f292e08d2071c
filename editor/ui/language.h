#pragma once

#include <QStringList>

namespace triptych {

/// English, and each language that the program holds a translation for, as codes like "ko".
QStringList languages();
/// What the language calls itself.
QString nameOfLanguage(const QString& code);

/// Empty while the system's language is followed.
QString chosenLanguage();
/// Remembers the choice, and applies it.
void chooseLanguage(const QString& code);
/// Text that is made from now on is in this language. Empty stands for the first of the system's that we have.
void applyLanguage(const QString& code);

} // namespace triptych
