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

/// The text with its first letter in upper case, for a refusal that is shown on its own.
QString capitalized(QString text);

} // namespace tf
