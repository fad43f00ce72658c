#pragma once

#include "model/core/player.h"

#include <QList>

namespace tf {

/// The colours that a seat can wear. The theme gives each its shade.
enum class SeatColor { Blue, Orange, Green, Pink, Yellow, Red, Violet, Grey };
inline constexpr int seatColorCount = 8;

QString colorId(SeatColor color);
QString colorName(SeatColor color);
Expected<SeatColor> parseColor(const QString &id);

inline constexpr int longestTypedName = 24;

/// One place at the table.
struct Seat
{
    QString name;
    Player player;
    SeatColor color = SeatColor::Blue;

    bool operator==(const Seat &) const = default;
};

/// Whether a reader would take one of these seats to have this name.
bool hasName(const QList<Seat> &seats, const QString &name);
/// The name, with a number after it if one of these seats has it already.
QString nameApartFrom(const QList<Seat> &seats, const QString &name);

/// Stands for a seat's name in what a game says, since the rules know seats only by number.
constexpr QChar seatToken(int seat)
{
    return QChar(0xe000 + seat);
}
QString withSeatNames(const QString &text, const QList<Seat> &seats);

} // namespace tf
