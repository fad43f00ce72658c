#include "model/bots/bot.h"

#include "model/base/text.h"
#include "model/learning/weight_file.h"
#include "model/storage/files.h"

#include <QCache>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>

#include <mutex>

namespace tf {
namespace {

QStringList optionsThatDiffer(const RuleSet &rules, const QJsonObject &other)
{
    QStringList keys = rules.toJson().keys();
    keys.removeIf([&](const QString &key) { return rules.value(key) == other.value(key); });
    return keys;
}

/// Of the presets that have any, those of the one that is most like these rules.
QString shippedWeights(const Game &game, const RuleSet &rules)
{
    const auto pathOf = [&](const Preset &preset) {
        return QString(":/weights/%1-zero-%2.tfnet").arg(game.id, preset.id);
    };
    return pathOf(std::ranges::min(game.schema.presets, {}, [&](const Preset &preset) {
        return std::pair(!QFileInfo::exists(pathOf(preset)),
                         optionsThatDiffer(rules, preset.rules.toJson()).size());
    }));
}

/// A shell leaves the ~ of "zero:~/best.tfnet" alone, and Qt takes a leading colon for a resource.
QString weightsPath(const QString &typed)
{
    if (typed.startsWith("~/"))
        return QDir::home().filePath(typed.sliced(2));
    return typed.startsWith(u':') ? "./" + typed : typed;
}

} // namespace

struct Bot::Weights
{
    learning::Network network;
    QJsonObject rules;
    QString digest;
};

Expected<Bot> Bot::of(const Player &player, const Game &game, const RuleSet &rules,
                      Warnings *warnings)
{
    Bot bot;
    if (player.level()) {
        bot.m_level = *player.level();
        return bot;
    }
    if (!game.selfTaught)
        return Error{Tr::tr("%1 has no self-taught bot").arg(game.title)}.at(quoted(player.id()));
    const bool isShipped = player.weights()->isEmpty();
    const auto weights =
        weightsIn(isShipped ? shippedWeights(game, rules) : weightsPath(*player.weights()), game);
    constexpr int longestName = 500;
    const QString name = plainLine(isShipped ? player.id() : *player.weights(), longestName);
    if (!weights)
        return weights.error().at(Tr::tr("cannot play with %1").arg(name));
    bot.m_agent = game.selfTaught;
    bot.m_weights = *weights;
    if (const QStringList keys =
            warnings ? optionsThatDiffer(rules, (*weights)->rules) : QStringList();
        !keys.isEmpty())
        *warnings << Tr::tr("%1 was trained under other rules (%2), and may play badly")
                         .arg(name, keys.join(", "));
    return bot;
}

Status Bot::checkAll(const QList<Player> &players, const Game &game, const RuleSet &rules,
                     Warnings *warnings)
{
    for (const Player &player : players) {
        if (const auto bot = player.isBot() ? of(player, game, rules, warnings) : Bot(); !bot)
            return bot.error();
    }
    if (warnings)
        warnings->removeDuplicates();
    return {};
}

Decision<QString> Bot::think(const SeatView &view, Thinking thinking) const
{
    thinking.level = m_level;
    return m_agent ? search(view, thinking).decision : view.think(thinking);
}

zero::SearchResult Bot::search(const SeatView &view, const Thinking &thinking) const
{
    return m_agent->think(m_weights->network, view, thinking);
}

QString Bot::digest() const
{
    return m_weights->digest;
}

Expected<std::shared_ptr<const Bot::Weights>> Bot::weightsIn(const QString &path, const Game &game)
{
    constexpr int mostKept = 64;
    static std::mutex mutex;
    static QCache<QStringList, std::shared_ptr<const Weights>> kept(mostKept);

    const QFileInfo file(path);
    const QStringList key{
        game.id, file.absoluteFilePath(), QString::number(file.size()),
        QString::number(file.fileTime(QFile::FileMetadataChangeTime).toMSecsSinceEpoch())};
    const std::scoped_lock lock(mutex);
    if (const auto *weights = kept.object(key))
        return *weights;
    const auto bytes = readFile(path);
    QJsonObject rules;
    auto network = bytes ? learning::decodeNetwork(*bytes, game.selfTaught->architecture(), &rules)
                         : bytes.error();
    if (!network)
        return network.error();
    const QString digest = QCryptographicHash::hash(*bytes, QCryptographicHash::Md5).toHex();
    // An option that came after the weights had its default.
    rules = game.schema.defaults().with(rules).toJson();
    const auto weights =
        std::make_shared<const Weights>(Weights{std::move(*network), rules, digest});
    kept.insert(key, new std::shared_ptr(weights));
    return weights;
}

} // namespace tf
