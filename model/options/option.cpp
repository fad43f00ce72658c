#include "model/options/option.h"

#include "model/base/json.h"
#include "model/base/spelling.h"
#include "model/base/text.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace tf {
namespace {

bool isNumberInRange(const Option &option, const QJsonValue &value)
{
    const double number = value.toDouble();
    return value.isDouble() && number >= option.minimum && number <= option.maximum
           && (option.type == Option::Type::Real || number == std::floor(number));
}

bool isListInRange(const Option &option, const QJsonArray &list)
{
    return !list.isEmpty() && list.size() <= option.maximumCount
           && std::all_of(list.begin(), list.end(),
                          [&](const QJsonValue &item) { return isNumberInRange(option, item); });
}

const Option::Choice *choiceNamed(const Option &option, const QJsonValue &value)
{
    const auto found = std::ranges::find_if(option.choices, [&](const Option::Choice &choice) {
        return choice.id.compare(value.toString().trimmed(), Qt::CaseInsensitive) == 0;
    });
    return found == option.choices.end() ? nullptr : &*found;
}

/// Each once, and in the option's own order.
std::optional<QJsonValue> standardChoices(const Option &option, const QJsonArray &given)
{
    QList<const Option::Choice *> chosen;
    for (const QJsonValueConstRef item : given)
        chosen << choiceNamed(option, item);
    if (chosen.contains(nullptr))
        return std::nullopt;
    QJsonArray ids;
    for (const Option::Choice &choice : option.choices) {
        if (chosen.contains(&choice))
            ids << choice.id;
    }
    return ids;
}

std::optional<QJsonValue> standardForm(const Option &option, const QJsonValue &value)
{
    const auto keepIf = [&](bool isValid) { return isValid ? std::optional(value) : std::nullopt; };
    switch (option.type) {
    case Option::Type::Integer:
    case Option::Type::Real:
        return keepIf(isNumberInRange(option, value));
    case Option::Type::Flag:
        return keepIf(value.isBool());
    case Option::Type::IntegerList:
        return keepIf(isListInRange(option, value.toArray()));
    case Option::Type::ChoiceList:
        return standardChoices(option, value.isArray() ? value.toArray() : QJsonArray{value});
    case Option::Type::Choice:
        if (const Option::Choice *choice = choiceNamed(option, value))
            return choice->id;
    }
    return std::nullopt;
}

} // namespace

QString Option::range() const
{
    switch (type) {
    case Type::Integer:
        return Tr::tr("a whole number from %1 to %2").arg(minimum).arg(maximum);
    case Type::Real:
        return Tr::tr("a number from %1 to %2").arg(minimum).arg(maximum);
    case Type::Flag:
        return Tr::tr("true or false");
    case Type::IntegerList:
        return Tr::tr("a list of 1 to %1 whole numbers from %2 to %3")
            .arg(maximumCount)
            .arg(minimum)
            .arg(maximum);
    case Type::Choice:
    case Type::ChoiceList:
        break;
    }
    QStringList ids;
    for (const Choice &choice : choices)
        ids << choice.id;
    return (type == Type::Choice ? Tr::tr("one of %1") : Tr::tr("a list of any of %1"))
        .arg(ids.join(", "));
}

Expected<QJsonValue> Option::check(const QJsonValue &value) const
{
    if (const auto standard = standardForm(*this, value))
        return *standard;
    return Error{Tr::tr("option '%1' must be %2, not %3").arg(key, range(), quotedJson(value))
                 + spellingHint(value.toString())};
}

Expected<QJsonValue> Option::parse(const QString &text) const
{
    if (type == Type::ChoiceList) {
        static const QRegularExpression separators(R"([\s,"'\[\]]+)");
        return check(QJsonArray::fromStringList(text.split(separators, Qt::SkipEmptyParts)));
    }
    // In brackets, 3 and true and 3,2,1 and [3,2,1] are all JSON; anything else is a word.
    const QJsonArray items = QJsonDocument::fromJson('[' + text.toLower().toUtf8() + ']').array();
    if (items.isEmpty())
        return check(text);
    if (type == Type::IntegerList && !items.first().isArray())
        return check(items);
    return check(items.size() == 1 ? items.first() : QJsonValue(text));
}

} // namespace tf
