#include "model/items/evopawness/gauntlet_rows.h"

#include "model/base/text.h"

namespace tf::evopawness {

QString StopRow::text() const
{
    const std::array states{Tr::tr("Still to come"), Tr::tr("Next"), Tr::tr("Won"), Tr::tr("Lost")};
    return (isBoss ? Tr::tr("Battle %1, the boss: %2. %3.") : Tr::tr("Battle %1: %2. %3."))
        .arg(QString::number(number + 1), name, states.at(std::size_t(state)));
}

QString PairRow::text() const
{
    return Tr::tr("For you, %1 For every later rival, %2").arg(own.text(), rivals.text());
}

QString StartingArmyRow::text() const
{
    const QString text = Tr::tr("%1: %2").arg(name, help);
    return bestTier > 0 ? text + u' ' + Tr::tr("Won at tier %1.").arg(bestTier) : text;
}

QList<PieceRow> rowsOfArmy(const Piece &king, const QList<Piece> &troops)
{
    QList<PieceRow> rows;
    for (Piece piece : QList{king} + troops) {
        piece.square = squareAt(0, 0); // Any square tells it from the fallen.
        rows << PieceRow{
            .piece = piece, .color = SeatColor(piece.seat), .number = int(rows.size())};
    }
    return rows;
}

} // namespace tf::evopawness
