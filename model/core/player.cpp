#include "model/core/player.h"

#include "model/base/overloaded.h"
#include "model/base/spelling.h"
#include "model/base/text.h"

namespace tf {

Expected<Player> Player::parse(const QString &id)
{
    if (id.trimmed().toLower() == "human")
        return Player{};
    if (id.startsWith("cmd:", Qt::CaseInsensitive) && !id.sliced(4).trimmed().isEmpty())
        return program(id.sliced(4));
    if (auto bot = parseBot(id))
        return bot;
    return Error{Tr::tr("unknown player %1; the players are human, novice, casual, skilled, "
                        "master, level:1 to level:10, zero, zero:FILE and cmd:PROGRAM")
                     .arg(quoted(id))
                 + spellingHint(id)};
}

Expected<Player> Player::parseBot(const QString &id)
{
    const QString file = id.section(u':', 1).trimmed();
    if (id.section(u':', 0, 0).trimmed().toLower() == "zero" && file.isEmpty() != id.contains(u':'))
        return selfTaught(file);
    const auto level = parseLevel(id);
    return level ? Expected(Player{*level})
                 : Error{level.error().message + Tr::tr("; also zero and zero:FILE")};
}

Expected<Player> Player::parseHosted(const QString &id)
{
    if (id.trimmed().toLower() == remote().id())
        return remote();
    auto player = parse(id);
    if (!player)
        return Error{player.error().message + Tr::tr("; in a hosted game, also remote")};
    return player;
}

QList<Player> Player::builtIn()
{
    QList<Player> players{Player{}};
    for (const Level each : allLevels)
        players << Player{each};
    return players;
}

std::optional<Level> Player::level() const
{
    const Level *level = std::get_if<Level>(&m_kind);
    return level ? std::optional(*level) : std::nullopt;
}

QString Player::command() const
{
    return isProgram() ? std::get<Program>(m_kind).command : QString();
}

std::optional<QString> Player::weights() const
{
    const auto *agent = std::get_if<SelfTaught>(&m_kind);
    return agent ? std::optional(agent->file) : std::nullopt;
}

bool Player::operator==(const Player &other) const = default;

QString Player::id() const
{
    return std::visit(
        Overloaded{[](Human) { return QString("human"); }, [](Remote) { return QString("remote"); },
                   [](Level level) { return levelId(level); },
                   [](const SelfTaught &agent) {
                       return agent.file.isEmpty() ? QString("zero") : "zero:" + agent.file;
                   },
                   [](const Program &program) { return "cmd:" + program.command; }},
        m_kind);
}

QString Player::label() const
{
    return std::visit(Overloaded{[](Human) { return Tr::tr("Human"); },
                                 [](Remote) { return Tr::tr("Remote player"); },
                                 [](Level level) { return Tr::tr("%1 bot").arg(levelName(level)); },
                                 [](const SelfTaught &) { return Tr::tr("Self-taught bot"); },
                                 [](const Program &) { return Tr::tr("Program"); }},
                      m_kind);
}

} // namespace tf
