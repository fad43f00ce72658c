#pragma once

#include "model/base/expected.h"

#include <QJsonValue>
#include <QList>

namespace tf {

/// The declaration of one rule that a user can change.
struct Option
{
    enum class Type { Integer, Real, Flag, Choice, IntegerList, ChoiceList };
    struct Choice
    {
        QString id;
        QString label;
        QString help;
    };

    QString key;
    QString label;
    QString help;
    Type type = Type::Integer;
    double minimum = 0; ///< Of a number, or of each number in a list.
    double maximum = 0;
    int maximumCount = 0; ///< The longest list; the shortest has one number.
    QList<Choice> choices;
    /// It is newer than the wire, and its default is how the game was played without it.
    bool isAddition = false;

    /// What the option accepts, such as "a whole number from 1 to 99".
    QString range() const;
    /// The value in its standard form, if it has the right type and is in range.
    Expected<QJsonValue> check(const QJsonValue &value) const;
    /// The same for a value typed on the command line.
    Expected<QJsonValue> parse(const QString &text) const;
};

/// Options that belong together. With headings they form a table, filled row by row.
struct OptionGroup
{
    QString title;
    QList<Option> options;
    QStringList columns;
    QStringList rows;
};

} // namespace tf
