#include "tests/fuzz/stored.h"

#include "controllers/arena/arena.h"
#include "controllers/arena/resume.h"
#include "controllers/entrants/roster.h"
#include "model/games/catalog.h"
#include "model/games/evopawness/gauntlet/run.h"
#include "model/games/evopawness/gauntlet/story.h"
#include "model/learning/weight_file.h"
#include "model/storage/files.h"

#include <QCryptographicHash>
#include <QTemporaryDir>

using namespace tf;

namespace {

/// A fuzzer cannot guess a checksum, and would never get to change a weight.
QByteArray withRightChecksum(QByteArray bytes)
{
    constexpr QByteArrayView key = R"("md5":")";
    const qsizetype headerEnd = bytes.indexOf('\n', bytes.indexOf('\n') + 1);
    const QByteArray sum =
        QCryptographicHash::hash(bytes.sliced(headerEnd + 1), QCryptographicHash::Md5).toHex();
    const qsizetype at = bytes.indexOf(key);
    if (at >= 0 && at + key.size() + sum.size() < headerEnd)
        bytes.replace(at + key.size(), sum.size(), sum);
    return bytes;
}

bool readsWeights(const QByteArray &bytes)
{
    using namespace learning;
    Architecture net("sums", {{Head::Kind::Value, "utility"}, {Head::Kind::Softmax, "policy", 2}});
    net.dense("hidden", {net.globalInput(3)}, 32);
    QJsonObject rules;
    const auto network = decodeNetwork(bytes, net, &rules);
    if (!network)
        return false;
    const auto again = decodeNetwork(encodeNetwork(*network, rules), net);
    if (!again || encodeNetwork(*again) != encodeNetwork(*network))
        qFatal("weights did not survive being saved");
    return true;
}

} // namespace

bool fuzzWeights(const QByteArray &bytes)
{
    return readsWeights(bytes) || readsWeights(withRightChecksum(bytes));
}

bool fuzzRoster(const QByteArray &bytes)
{
    const auto entrants = decodeRoster(bytes);
    for (const Entrant &entrant : entrants ? *entrants : QList<Entrant>()) {
        if (entrant.name.isEmpty() || entrant.name.contains(u'\n') || !entrant.player.isAutomatic())
            qFatal("a roster gave an entrant that cannot be listed, or cannot play");
    }
    return entrants && checkNames(*entrants);
}

bool fuzzResume(const QByteArray &bytes)
{
    using namespace std::chrono_literals;
    const QTemporaryDir folder;
    const Game &game = **builtInGames().find("battleship");
    ArenaPlan plan{.setup = Setup::withDefaultSeats(game, game.schema.defaults(), 0),
                   .format = ArenaPlan::Format::RoundRobin,
                   .games = 1,
                   .allowances = {5s, 30s},
                   .saveFolder = folder.path(),
                   .resumes = true};
    for (const Level level : {Level::Novice, Level::Casual, Level::Skilled})
        plan.entrants << Entrant{{level}, {.time = 20ms, .nodes = 50}};
    if (!writeFile(plan.pathOf(2), bytes))
        qFatal("cannot write a save to resume from");
    const auto resumed = planToResume(plan);
    if (!resumed)
        return false;
    plan = *resumed;
    const ArenaResult result = runArena(plan, [] { return false; }, [](const ArenaResult &) {});
    if (!result.status)
        return false;
    if (!result.isComplete(plan) || std::ssize(result.elos(plan)) != plan.entrants.size())
        qFatal("a resumed run did not come to its end");
    result.warnings(plan);
    return true;
}

bool fuzzGauntlet(const QByteArray &bytes)
{
    using namespace evopawness;
    const QStringList lines = QString::fromUtf8(bytes).trimmed().split(u'\n');
    const auto code = RunCode::parse(lines.first());
    if (!code)
        return false;
    Run run(*code);
    for (Random random(code->seed); const QString &line : lines.sliced(1)) {
        const auto result = BattleResult::parse(line);
        if (!result || run.isOver())
            return false;
        run.finishBattle(*result);
        if (!run.isOver())
            run.take(random.pick(run.offer()));
    }
    if (run.isOver())
        return !storyOf(run).isEmpty();
    const Mission battle = run.battle().mission(**builtInGames().find("evopawness"), "battle");
    if (!Start::read(*battle.game, battle.rules, battle.start))
        qFatal("a run led to a battle that the rules refuse");
    return true;
}
