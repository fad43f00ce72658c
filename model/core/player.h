#pragma once

#include "model/core/bot.h"

#include <QList>

#include <variant>

namespace tf {

/// Who makes a seat's decisions.
class Player
{
public:
    /// A human at this machine.
    Player() = default;
    /// The built-in bot of that level.
    Player(Level level) : m_kind(level) {}
    /// Someone on another machine.
    static Player remote() { return Player(Remote{}); }
    static Player program(const QString &command) { return Player(Program{command}); }
    /// With the weights in that file, or else the shipped ones.
    static Player selfTaught(const QString &file = {}) { return Player(SelfTaught{file}); }

    static Expected<Player> parse(const QString &id);
    /// Only a level or the self-taught agent.
    static Expected<Player> parseBot(const QString &id);
    /// The same, where "remote" makes sense too.
    static Expected<Player> parseHosted(const QString &id);
    /// A human, and then a bot of each level.
    static QList<Player> builtIn();

    bool isHuman() const { return std::holds_alternative<Human>(m_kind); }
    bool isRemote() const { return std::holds_alternative<Remote>(m_kind); }
    bool isProgram() const { return std::holds_alternative<Program>(m_kind); }
    bool isBot() const { return level() || weights(); }
    bool isAutomatic() const { return isBot() || isProgram(); }

    std::optional<Level> level() const;
    /// Empty unless it is a program.
    QString command() const;
    /// The self-taught agent's file, which is empty for the shipped weights.
    std::optional<QString> weights() const;

    QString id() const;
    QString label() const;
    bool operator==(const Player &other) const;

private:
    struct Human
    {
        bool operator==(const Human &) const = default;
    };
    struct Remote
    {
        bool operator==(const Remote &) const = default;
    };
    struct SelfTaught
    {
        QString file;
        bool operator==(const SelfTaught &) const = default;
    };
    struct Program
    {
        QString command;
        bool operator==(const Program &) const = default;
    };
    using Kind = std::variant<Human, Remote, Level, SelfTaught, Program>;

    explicit Player(Kind kind) : m_kind(std::move(kind)) {}

    Kind m_kind = Human{};
};

} // namespace tf
