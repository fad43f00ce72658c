#pragma once

#include <QCoreApplication>
#include <QString>

namespace tf {

/// Gives `tr()` to code that is not in a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(ThreeFronts)
};

/// Outside text as an error message may repeat it: in quotes, short and on one line.
QString quoted(const QString &text);

/// A stranger's text as one line that cannot steer a terminal or turn the text around it.
QString plainLine(const QString &text, qsizetype mostCharacters);
/// The text with its first letter in upper case, for a refusal that is shown on its own.
QString capitalized(QString text);

/// A share from 0 to 1, such as "38%".
QString percentText(double share, int decimals = 0);

/// With its sign, such as "+1.5".
QString signedText(double number, int decimals);

} // namespace tf
