#include "model/games/evopawness/rules/notation.h"

#include "model/base/text.h"

#include <optional>

namespace tf::evopawness {
namespace {

constexpr QLatin1StringView kindLetters("SNRBQK");

Expected<Action> parseEvolution(Square square, const QString &letter)
{
    for (const Kind kind : evolvedKinds) {
        if (letter.toUpper() == kindLetters[int(kind)])
            return Action::evolve(square, kind);
    }
    return Error{Tr::tr("a piece evolves into N, R, B or Q, not %1").arg(quoted(letter.toUpper()))};
}

QChar fileLetter(Square square)
{
    return QChar(u'a' + fileOf(square));
}

QChar rankDigit(Square square)
{
    return QChar(u'1' + rankOf(square));
}

/// In one allocation, since a search from Python asks for millions of these.
QString textOf(std::initializer_list<QChar> characters)
{
    return QString(characters.begin(), qsizetype(characters.size()));
}

bool isLetter(QChar character)
{
    return character >= u'a' && character <= u'z';
}

/// Of the letter and the one or two digits that the text begins with, or else 0.
qsizetype lengthOfSquare(QStringView text)
{
    const auto hasDigitAt = [&](qsizetype place) {
        return place < text.size() && text[place] >= u'0' && text[place] <= u'9';
    };
    if (!hasDigitAt(1) || !isLetter(text[0]))
        return 0;
    return hasDigitAt(2) ? 3 : 2;
}

/// What the text of an action is made of, before any of it is looked up.
struct ActionParts
{
    QStringView from;
    QChar verb;
    QStringView object;
};

std::optional<ActionParts> partsOf(QStringView text)
{
    const qsizetype length = lengthOfSquare(text);
    if (length == 0 || length == text.size())
        return std::nullopt;
    const ActionParts parts{text.first(length), text[length], text.sliced(length + 1)};
    const QStringView object = parts.object;
    const bool isWellFormed = object.isEmpty()     ? parts.verb == u'+'
                              : parts.verb == u'=' ? object.size() == 1 && isLetter(object[0])
                                                   : (parts.verb == u'-' || parts.verb == u'x')
                                                         && lengthOfSquare(object) == object.size();
    return isWellFormed ? std::optional(parts) : std::nullopt;
}

} // namespace

QString squareName(Square square)
{
    return textOf({fileLetter(square), rankDigit(square)});
}

QString actionText(Action action)
{
    const QChar file = fileLetter(action.from);
    const QChar rank = rankDigit(action.from);
    switch (action.type) {
    case Action::Type::Activate:
        return textOf({file, rank, u'+'});
    case Action::Type::Move:
        return textOf({file, rank, u'-', fileLetter(action.to), rankDigit(action.to)});
    case Action::Type::Attack:
        return textOf({file, rank, u'x', fileLetter(action.to), rankDigit(action.to)});
    case Action::Type::Evolve:
        return textOf({file, rank, u'=', kindLetters[int(action.into)]});
    case Action::Type::Pass:
        break;
    }
    return "pass";
}

Expected<Square> parseSquare(const QString &name)
{
    const int file = name.isEmpty() ? -1 : name.front().unicode() - u'a';
    const int rank = name.mid(1).toUShort() - 1;
    if (!isOnBoard(file, rank))
        return Error{
            Tr::tr("there is no square %1; the board runs from a1 to i9").arg(name.left(3))};
    return squareAt(file, rank);
}

Expected<Action> parseAction(const QString &text)
{
    const QString compact = QString(text).remove(u' ');
    if (compact == u"pass")
        return Action{};
    const auto parts = partsOf(compact);
    if (!parts) {
        return Error{Tr::tr("%1 is not an action; write a8+ to activate, a8-a7 to move, a3xa2 to "
                            "attack or a7=N to evolve")
                         .arg(quoted(text))};
    }

    const auto from = parseSquare(parts->from.toString());
    if (!from)
        return from.error();
    if (parts->verb == u'=')
        return parseEvolution(*from, parts->object.toString());
    if (parts->verb == u'+')
        return Action::activate(*from);
    const auto to = parseSquare(parts->object.toString());
    if (!to)
        return to.error();
    return parts->verb == u'x' ? Action::attack(*from, *to) : Action::move(*from, *to);
}

} // namespace tf::evopawness
