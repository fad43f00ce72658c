#include "model/games/evopawness/rules/notation.h"

#include "model/core/text.h"

#include <QRegularExpression>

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

} // namespace

QString squareName(Square square)
{
    return QChar(u'a' + fileOf(square)) + QString::number(rankOf(square) + 1);
}

QString actionText(Action action)
{
    switch (action.type) {
    case Action::Type::Activate:
        return squareName(action.from) + u'+';
    case Action::Type::Move:
        return squareName(action.from) + u'-' + squareName(action.to);
    case Action::Type::Attack:
        return squareName(action.from) + u'x' + squareName(action.to);
    case Action::Type::Evolve:
        return squareName(action.from) + u'=' + kindLetters[int(action.into)];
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
    static const QRegularExpression pattern(
        R"(^(?<from>[a-z]\d{1,2})(?:\+|=(?<kind>[a-z])|(?<verb>[-x])(?<to>[a-z]\d{1,2}))$)");
    const QString compact = QString(text).remove(u' ');
    if (compact == "pass")
        return Action{};
    const QRegularExpressionMatch parts = pattern.match(compact);
    if (!parts.hasMatch()) {
        return Error{Tr::tr("%1 is not an action; write a8+ to activate, a8-a7 to move, a3xa2 to "
                            "attack or a7=N to evolve")
                         .arg(quoted(text))};
    }

    const auto from = parseSquare(parts.captured("from"));
    if (!from)
        return from.error();
    if (parts.hasCaptured("kind"))
        return parseEvolution(*from, parts.captured("kind"));
    if (!parts.hasCaptured("to"))
        return Action::activate(*from);
    const auto to = parseSquare(parts.captured("to"));
    if (!to)
        return to.error();
    return parts.captured("verb") == u'x' ? Action::attack(*from, *to) : Action::move(*from, *to);
}

} // namespace tf::evopawness
