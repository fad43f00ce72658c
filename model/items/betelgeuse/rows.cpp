#include "model/items/betelgeuse/rows.h"

#include "model/base/text.h"
#include "model/games/betelgeuse/characters.h"

namespace tf::betelgeuse {

QString ownerName(const std::optional<Seat> &owner)
{
    return owner ? owner->name : Tr::tr("Neutral");
}

QString levelTextOf(const Seat &seat)
{
    const auto level = seat.player.level();
    return level ? levelName(*level) : QString();
}

QString starNameOf(int star, const Rules &rules)
{
    return star == rules.giant() ? Tr::tr("Betelgeuse") : Tr::tr("star %1").arg(star + 1);
}

QString waitTextOf(int turns)
{
    return Tr::tr("in %1").arg(turns);
}

Walls wallsOf(double defence, const Rules &rules)
{
    const int points = qRound(100 * (defence - rules.defence));
    if (points >= 5)
        return points >= 10 ? Walls::Fortress : Walls::Walled;
    return points <= -10 ? Walls::Exposed : Walls::None;
}

QString threatChanceText(const Threat &threat)
{
    constexpr double nearlySure = 0.99;
    return threat.chance > nearlySure ? u'>' + percentText(nearlySure) : percentText(threat.chance);
}

QString Chance::text() const
{
    const QString mark = isEstimate ? "~" : "";
    if (value > 0.999 && !isCertain)
        return mark + u'>' + percentText(0.999, 1);
    if (value < 0.001 && !isCertain)
        return mark + u'<' + percentText(0.001, 1);
    return mark + percentText(value, 1);
}

QString Figure::text() const
{
    if (certainty == Certainty::Unknown)
        return "?";
    if (certainty == Certainty::Guessed)
        return QString::number(value) + u'?';
    return (certainty == Certainty::Estimated ? "~" : "") + QString::number(value);
}

QString Inbound::waitText() const
{
    return firstWait == lastWait ? waitTextOf(firstWait)
                                 : Tr::tr("in %1–%2").arg(firstWait).arg(lastWait);
}

QString Inbound::text() const
{
    const QString when = firstWait == lastWait
                             ? Tr::tr("in %n turn(s)", nullptr, firstWait)
                             : Tr::tr("in %1 to %2 turns").arg(firstWait).arg(lastWait);
    return (isAttack ? Tr::tr("%1 attacks with %2 %3") : Tr::tr("%1 adds %2 %3"))
        .arg(owner.name, QString::number(ships), when);
}

QString StarRow::defenceText() const
{
    const QStringList texts{Tr::tr("exposed, defence %1"), Tr::tr("defence %1"),
                            Tr::tr("walled, defence %1"), Tr::tr("fortress, defence %1")};
    return defence ? texts[int(walls)].arg(percentText(*defence)) : QString();
}

QString StarRow::text() const
{
    const QString name = isGiant ? Tr::tr("Star %1, Betelgeuse") : Tr::tr("Star %1");
    // A screen reader would pass over the marks.
    const QStringList garrisons{"%1", Tr::tr("about %1"), Tr::tr("perhaps %1")};
    QStringList parts{Tr::tr("%1, %2: garrison %3, production %4")
                          .arg(name.arg(index + 1), ownerName(owner),
                               garrisons[int(garrison.certainty)].arg(garrison.value),
                               production.text())};
    if (age)
        parts << Tr::tr("last news %n turn(s) ago", nullptr, *age);
    if (defence)
        parts << defenceText();
    if (growthLimit > 0)
        parts << Tr::tr("grown %1 of %2").arg(grown.text(), QString::number(growthLimit));
    if (threat)
        parts << Tr::tr("likely to fall on turn %1").arg(threat->turn);
    for (const Inbound &each : inbound)
        parts << each.text();
    return parts.join("; ");
}

QString RallyRow::text() const
{
    const QString text =
        order.keep > 0 ? Tr::tr("Star %1 always sends all but %n to star %2.", nullptr, order.keep)
                       : Tr::tr("Star %1 always sends its ships to star %2.");
    return text.arg(from + 1).arg(order.to + 1);
}

QString ReportRow::text() const
{
    return (Tr::tr("Turn %1: %2").arg(QString::number(turn), headline) + u'\n' + detail).trimmed();
}

QString FleetRow::text() const
{
    return Tr::tr("%1: %2 from star %3 to star %4, due on turn %5")
        .arg(owner.name, QString::number(fleet.ships), QString::number(fleet.from + 1),
             QString::number(fleet.to + 1), QString::number(fleet.arrival));
}

QStringList FleetModel::headings() const
{
    return {Tr::tr("Owner"), Tr::tr("From"), Tr::tr("To"), Tr::tr("Ships"), Tr::tr("Due")};
}

QVariant FleetModel::field(const FleetRow &row, int column, int role) const
{
    const Fleet &fleet = row.fleet;
    if (role == SeatColorRole && column == Owner)
        return int(row.owner.color);
    if (role == Qt::AccessibleTextRole)
        return row.text();
    if (role == EmphasisRole)
        return row.isThreat;
    const QVariantList values{row.owner.name, fleet.from + 1, fleet.to + 1, fleet.ships,
                              fleet.arrival};
    return role == Qt::DisplayRole ? values[column] : QVariant();
}

QStringList RallyModel::headings() const
{
    return {Tr::tr("Standing orders"), Tr::tr("From"), Tr::tr("To"), Tr::tr("Keep")};
}

QVariant RallyModel::field(const RallyRow &row, int column, int role) const
{
    if (role == SeatColorRole && column == 0)
        return int(row.owner.color);
    if (role == Qt::AccessibleTextRole)
        return row.text();
    const QVariantList values{row.owner.name, row.from + 1, row.order.to + 1, row.order.keep};
    return role == Qt::DisplayRole ? values[column] : QVariant();
}

QStringList StandingModel::headings() const
{
    return {Tr::tr("Player"), Tr::tr("Stars"), Tr::tr("Prod."), Tr::tr("Ships")};
}

QVariant StandingModel::field(const StandingRow &row, int column, int role) const
{
    if (role == SeatColorRole && column == Name)
        return int(row.seat.color);
    if (role == EmphasisRole)
        return row.leads;
    static const Cast rivals = cast();
    if (role == Qt::AccessibleTextRole && column == Name)
        return row.seat.name + ", " + rivals.labelOf(row.seat.player);
    const Character *character = rivals.find(row.seat.player);
    if (role == CharacterRole && column == Name && character)
        return QVariant::fromValue(*character);
    if (role == Qt::AccessibleDescriptionRole && column == Name)
        return levelTextOf(row.seat);
    if (role == Qt::ToolTipRole && column == Name && character)
        return rivals.labelOf(row.seat.player);
    const QString name = row.isYou ? Tr::tr("%1 (you)").arg(row.seat.name) : row.seat.name;
    const QStringList values = row.isIn ? QStringList{name, QString::number(row.stars),
                                                      row.production.text(), row.ships.text()}
                                        : QStringList{name, {}, {}, Tr::tr("out")};
    return role == Qt::DisplayRole ? values[column] : QVariant();
}

} // namespace tf::betelgeuse
