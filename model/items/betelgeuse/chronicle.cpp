#include "model/items/betelgeuse/chronicle.h"

#include "model/base/overloaded.h"
#include "model/base/text.h"
#include "model/core/game_adapter.h"
#include "model/games/betelgeuse/betelgeuse.h"

#include <algorithm>
#include <limits>

namespace tf::betelgeuse {
namespace {

struct SeatRecord
{
    int built = 0;
    int destroyed = 0;
    int lastStep = std::numeric_limits<int>::max(); ///< Of the history, before it was out.
    QList<int> production;
};

/// A game may begin from any position, so each star goes to its owner at the first news of it.
/// What a seat left by resigning is neutral by then, and is taken to be its home alone.
QList<int> firstOwners(const Models &models)
{
    const std::vector<Star> stars = models.believed().stars;
    QList<int> owners(qsizetype(stars.size()), neutral);
    std::vector<bool> isKnown(stars.size());
    QList<int> resigned;
    const auto note = [&](int star, int owner) {
        if (!isKnown[star])
            owners[star] = owner == neutral && resigned.contains(star) ? star : owner;
        isKnown[star] = true;
    };
    const auto noteFleet = [&](const FleetNews &news) {
        note(news.type == FleetNews::Type::Landed ? news.fleet.to : news.fleet.from,
             news.fleet.owner);
    };
    for (const HistoryEntry &entry : models.past()) {
        if (entry.isResignation)
            resigned << entry.seat;
        for (const Event &event : EventsOf<Betelgeuse>::unwrap(*entry.events))
            std::visit(Overloaded{[&](const FleetNews &news) { noteFleet(news); },
                                  [&](const Battle &battle) { note(battle.star, battle.defender); },
                                  [](const auto &) {}},
                       event.news);
    }
    for (int star = 0; star < std::ssize(stars); ++star)
        note(star, stars[star].owner);
    return owners;
}

int harvestsIn(std::span<const HistoryEntry> past)
{
    int harvests = 0;
    for (const HistoryEntry &entry : past) {
        for (const Event &event : EventsOf<Betelgeuse>::unwrap(*entry.events))
            harvests += int(std::holds_alternative<Produced>(event.news));
    }
    return harvests;
}

/// Each is taken to have begun with only the growth that this game's harvests cannot explain.
std::vector<Star> firstStars(const Models &models)
{
    std::vector<Star> stars = models.believed().stars;
    const QList<int> owners = firstOwners(models);
    const int harvests = harvestsIn(models.past());
    for (int index = 0; Star & star : stars) {
        const int grownSince = std::min(star.grown, harvests);
        star.owner = owners[index++];
        star.production -= grownSince;
        star.grown -= grownSince;
    }
    return stars;
}

/// Follows who owns each star through a game's events.
class Chronicler
{
public:
    explicit Chronicler(const Models &models)
        : m_rules(models.view().rules), m_sky{.stars = firstStars(models)},
          m_records(m_rules.players)
    {
        for (const HistoryEntry &entry : models.past()) {
            noteProductionBefore(entry.turn);
            read(entry);
        }
        noteProductionBefore(models.turn());
    }

    const QList<SeatRecord> &records() const { return m_records; }

private:
    void noteProductionBefore(int turn)
    {
        while (m_records.first().production.size() < turn) {
            const auto standings = m_sky.standings();
            for (int seat = 0; seat < m_records.size(); ++seat)
                m_records[seat].production << standings[seat].production;
        }
    }

    void read(const HistoryEntry &entry)
    {
        ++m_step;
        if (entry.isResignation)
            retire(entry.seat);
        for (const Event &event : EventsOf<Betelgeuse>::unwrap(*entry.events))
            std::visit(Overloaded{[this](Produced) { produce(); },
                                  [this](const Battle &battle) { fight(battle); },
                                  [this](Eliminated out) { retire(out.seat); },
                                  [](const auto &) {}},
                       event.news);
    }

    void produce()
    {
        for (Star &star : m_sky.stars) {
            if (star.owner != neutral)
                m_records[star.owner].built += star.production;
            star.produce(m_rules);
        }
    }

    void fight(const Battle &battle)
    {
        m_records[battle.attacker].destroyed += battle.defenders - battle.survivors.defenders;
        if (battle.defender != neutral)
            m_records[battle.defender].destroyed += battle.attackers - battle.survivors.attackers;
        if (battle.isCapture())
            m_sky.stars[battle.star].fallTo(battle.attacker);
    }

    void retire(int seat)
    {
        m_records[seat].lastStep = m_step;
        for (Star &star : m_sky.stars) {
            if (star.owner == seat)
                star.owner = neutral;
        }
    }

    Rules m_rules;
    Sky m_sky;
    QList<SeatRecord> m_records;
    int m_step = 0;
};

} // namespace

std::optional<ResultSummary> chronicleOf(const Models &models)
{
    const Frame &frame = models.frame();
    if (!frame.outcome || models.view().isFogged())
        return std::nullopt;
    const QList<SeatRecord> records = Chronicler(models).records();
    const auto standings = models.believed().standings();
    const auto merit = [&](int seat) {
        return std::tuple(frame.outcome->best.contains(seat), records[seat].lastStep,
                          standings[seat].score());
    };
    const bool hasGiant = models.view().rules.giant() != noStar;
    ResultSummary summary{{Tr::tr("Stars"), Tr::tr("Ships built"), Tr::tr("Destroyed")},
                          Tr::tr("Production by turn")};
    if (hasGiant)
        summary.headings.prepend(Tr::tr("Points"));
    for (int seat = 0; seat < records.size(); ++seat) {
        const SeatRecord &record = records[seat];
        ResultSummary::Placing placing{
            .seat = frame.seats[seat],
            .figures = {standings[seat].stars, record.built, record.destroyed},
            .byTurn = record.production};
        if (hasGiant)
            placing.figures.prepend(models.view().points[seat]);
        for (int rival = 0; rival < records.size() && !frame.outcome->best.contains(seat); ++rival)
            placing.place += int(merit(rival) > merit(seat));
        summary.placings.insert(std::ranges::upper_bound(summary.placings, placing.place, {},
                                                         &ResultSummary::Placing::place),
                                placing);
    }
    return summary;
}

} // namespace tf::betelgeuse
