#pragma once

#include "model/core/bot.h"

#include <QList>

namespace tf {

/// Who makes a seat's decisions: a bot of some level, the self-taught agent, another program,
/// someone on another machine, or else a human at this one.
struct Player
{
    std::optional<Level> level;
    QString command;
    bool isRemote = false;
    std::optional<QString>
        weights; ///< Of the self-taught agent: a file, or empty for the shipped ones.

    static Player remote() { return {.isRemote = true}; }
    static Expected<Player> parse(const QString &id);
    /// Only a level or the self-taught agent.
    static Expected<Player> parseBot(const QString &id);
    /// The same, where "remote" makes sense too.
    static Expected<Player> parseHosted(const QString &id);
    /// A human, and then a bot of each level.
    static QList<Player> builtIn();
    bool isProgram() const { return !command.isEmpty(); }
    bool isBot() const { return level || weights; }
    bool isAutomatic() const { return isBot() || isProgram(); }
    bool isHuman() const { return !isAutomatic() && !isRemote; }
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
