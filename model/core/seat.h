#pragma once

#include "model/core/bot.h"

#include <QList>

namespace tf {

/// Who makes a seat's decisions: a bot of some level, or else a human.
struct Player
{
    std::optional<Level> level;

    static Expected<Player> parse(const QString &id);
    bool isHuman() const { return !level; }
    QString id() const;
    QString label() const;
    bool operator==(const Player &) const = default;
};

/// The colours that a seat can wear. The theme gives each its shade.
enum class SeatColor { Blue, Orange, Green, Pink, Yellow, Red, Violet, Grey };
inline constexpr int seatColorCount = 8;

QString colorId(SeatColor color);
QString colorName(SeatColor color);
Expected<SeatColor> parseColor(const QString &id);

/// One place at the table.
struct Seat
{
    QString name;
    Player player;
    SeatColor color = SeatColor::Blue;

    bool operator==(const Seat &) const = default;
};

} // namespace tf
