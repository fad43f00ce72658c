#include "model/games/battleship/rules/notation.h"

#include "model/base/text.h"

#include <QRegularExpression>

namespace tf::battleship {

QString cellName(Cell cell)
{
    return QChar(u'a' + cell.x()) + QString::number(cell.y() + 1);
}

QString lengthsText(const QList<int> &lengths)
{
    QStringList numbers;
    for (const int length : lengths)
        numbers << QString::number(length);
    return numbers.join(", ");
}

QString shipText(const Ship &ship)
{
    return cellName(ship.at) + (ship.isVertical ? u'v' : u'h');
}

QString placingText(const Layout &layout)
{
    QStringList ships;
    for (const Ship &ship : layout)
        ships << shipText(ship);
    return "place " + ships.join(u',');
}

QString actionText(const Action &action)
{
    const auto *layout = std::get_if<Layout>(&action);
    return layout ? placingText(*layout) : cellName(std::get<Cell>(action));
}

Expected<Cell> parseCell(const QString &text, const Rules &rules)
{
    static const QRegularExpression pattern(
        R"(^(?:(?<letter>[a-z]) ?|(?<column>\d{1,4})(?: | ?, ?))(?<row>\d{1,4})$)");
    const QRegularExpressionMatch parts = pattern.match(text);
    if (!parts.hasMatch())
        return Error{Tr::tr("%1 is not a cell; write it as c4, or as column and row: 3 4")
                         .arg(quoted(text))};
    const Cell cell(parts.hasCaptured("letter") ? text.front().unicode() - u'a'
                                                : parts.captured("column").toInt() - 1,
                    parts.captured("row").toInt() - 1);
    if (!Ship{cell}.isInside(rules)) {
        return Error{Tr::tr("%1 is outside the sea, which runs from a1 to %2")
                         .arg(quoted(text), cellName({rules.width - 1, rules.height - 1}))};
    }
    return cell;
}

Expected<Ship> parseShip(const QString &text, const Rules &rules)
{
    if (!text.endsWith(u'h') && !text.endsWith(u'v'))
        return Error{Tr::tr("%1 must end in h or v, for horizontal or vertical").arg(quoted(text))};
    const auto at = parseCell(text.chopped(1).trimmed(), rules);
    if (!at)
        return at.error();
    return Ship{.at = *at, .isVertical = text.endsWith(u'v')};
}

Expected<Layout> parsePlacing(const QString &text, const Rules &rules)
{
    static const QRegularExpression separator(R"( ?, ?|(?<=\d[hv]) )");
    const QStringList parts =
        text.mid(QStringView(u"place").size()).trimmed().split(separator, Qt::SkipEmptyParts);
    if (parts.size() != rules.ships.size())
        return Error{Tr::tr("the number of ships must be %1, not %2")
                         .arg(rules.ships.size())
                         .arg(parts.size())};

    Layout layout;
    for (const QString &part : parts) {
        const auto ship = parseShip(part, rules);
        if (!ship)
            return ship.error();
        layout.push_back({ship->at, rules.ships[qsizetype(layout.size())], ship->isVertical});
    }
    if (const Status legal = checkLayout(layout, rules); !legal)
        return legal.error();
    return layout;
}

Expected<Action> parseAction(const QString &text, const View &view)
{
    if (text.startsWith("place") != view.isPlacing()) {
        return Error{view.isPlacing()
                         ? Tr::tr("the fleet must be placed first: give each ship's top-left cell, "
                                  "then h or v for horizontal or vertical, as in place a1h,c3v,e5h")
                         : Tr::tr("both fleets are already placed")};
    }
    if (view.isPlacing()) {
        const auto layout = parsePlacing(text, view.rules);
        return layout ? Expected<Action>(*layout) : layout.error();
    }
    const auto cell = parseCell(text, view.rules);
    if (!cell)
        return cell.error();
    if (view.target().shotCells.contains(*cell))
        return Error{Tr::tr("%1 has already been shot").arg(cellName(*cell))};
    return Action(*cell);
}

Status checkLayout(const Layout &layout, const Rules &rules)
{
    for (std::size_t index = 0; index < layout.size(); ++index) {
        if (Status legal = checkShip(layout, index, rules); !legal)
            return legal;
    }
    return {};
}

Status checkShip(const Layout &layout, std::size_t index, const Rules &rules)
{
    const Ship &ship = layout[index];
    if (!ship.isInside(rules))
        return Error{Tr::tr("the ship of length %1 at %2 sticks out of the sea")
                         .arg(ship.length)
                         .arg(shipText(ship))};
    for (const Ship &other : layout) {
        if (&other == &ship || !clash(ship, other, rules.touching))
            continue;
        QString complaint = Tr::tr("the ships at %1 and %2 overlap");
        if (!clash(ship, other, Touching::Allowed)) {
            complaint =
                rules.touching == Touching::Never
                    ? Tr::tr("the ships at %1 and %2 touch, and ships may never touch")
                    : Tr::tr("the ships at %1 and %2 touch, and ships may touch only at corners");
        }
        return Error{complaint.arg(cellName(ship.at), cellName(other.at))};
    }
    return {};
}

} // namespace tf::battleship
