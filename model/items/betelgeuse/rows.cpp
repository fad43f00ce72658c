#include "model/items/betelgeuse/rows.h"

#include "model/core/text.h"

namespace tf::betelgeuse {

QString ownerName(const std::optional<Seat> &owner)
{
    return owner ? owner->name : Tr::tr("Neutral");
}

QString Figure::text() const
{
    if (certainty == Certainty::Unknown)
        return "?";
    return (certainty == Certainty::Estimated ? "~" : "") + QString::number(value);
}

QString StarRow::text() const
{
    return Tr::tr("Star %1, %2: garrison %3, production %4")
        .arg(QString::number(index + 1), ownerName(owner), garrison.text(), production.text());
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
    const QVariantList values{row.owner.name, fleet.from + 1, fleet.to + 1, fleet.ships,
                              fleet.arrival};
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
    if (role == Qt::AccessibleTextRole && column == Name)
        return row.seat.name + ", " + row.seat.player.label();
    const QString name = row.isYou ? Tr::tr("%1 (you)").arg(row.seat.name) : row.seat.name;
    const QStringList values = row.isIn ? QStringList{name, QString::number(row.stars),
                                                      row.production.text(), row.ships.text()}
                                        : QStringList{name, {}, {}, Tr::tr("out")};
    return role == Qt::DisplayRole ? values[column] : QVariant();
}

} // namespace tf::betelgeuse
