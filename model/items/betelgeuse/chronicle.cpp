#include "model/items/betelgeuse/chronicle.h"

#include "model/base/overloaded.h"
#include "model/base/text.h"
#include "model/core/game_adapter.h"
#include "model/games/betelgeuse/betelgeuse.h"

#include <algorithm>
#include <limits>

namespace tf::betelgeuse {
namespace {

struct Career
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

/// Follows who owns each star through a game's events.
class Chronicler
{
public:
    explicit Chronicler(const Models &models)
        : m_sky{.stars = models.believed().stars}, m_careers(models.view().rules.players)
    {
        const QList<int> owners = firstOwners(models);
        for (int star = 0; star < m_sky.starCount(); ++star)
            m_sky.stars[star].owner = owners[star];
        for (const HistoryEntry &entry : models.past()) {
            noteProductionBefore(entry.turn);
            read(entry);
        }
        noteProductionBefore(models.turn());
    }

    const QList<Career> &careers() const { return m_careers; }

private:
    void noteProductionBefore(int turn)
    {
        while (m_careers.first().production.size() < turn) {
            const auto standings = m_sky.standings();
            for (int seat = 0; seat < m_careers.size(); ++seat)
                m_careers[seat].production << standings[seat].production;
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
        for (const Star &star : m_sky.stars) {
            if (star.owner != neutral)
                m_careers[star.owner].built += star.production;
        }
    }

    void fight(const Battle &battle)
    {
        m_careers[battle.attacker].destroyed += battle.defenders - battle.survivors.defenders;
        if (battle.defender != neutral)
            m_careers[battle.defender].destroyed += battle.attackers - battle.survivors.attackers;
        if (battle.isCapture())
            m_sky.stars[battle.star].owner = battle.attacker;
    }

    void retire(int seat)
    {
        m_careers[seat].lastStep = m_step;
        for (Star &star : m_sky.stars) {
            if (star.owner == seat)
                star.owner = neutral;
        }
    }

    Sky m_sky;
    QList<Career> m_careers;
    int m_step = 0;
};

} // namespace

std::optional<ResultSummary> chronicleOf(const Models &models)
{
    const Frame &frame = models.frame();
    if (!frame.outcome || models.view().isFogged())
        return std::nullopt;
    const QList<Career> careers = Chronicler(models).careers();
    const auto standings = models.believed().standings();
    const auto merit = [&](int seat) {
        return std::tuple(frame.outcome->best.contains(seat), careers[seat].lastStep,
                          standings[seat].score());
    };
    const bool hasGiant = models.view().rules.giant() != noStar;
    ResultSummary summary{{Tr::tr("Stars"), Tr::tr("Ships built"), Tr::tr("Destroyed")},
                          Tr::tr("Production by turn")};
    if (hasGiant)
        summary.headings.prepend(Tr::tr("Points"));
    for (int seat = 0; seat < careers.size(); ++seat) {
        const Career &career = careers[seat];
        ResultSummary::Placing placing{
            .seat = frame.seats[seat],
            .figures = {standings[seat].stars, career.built, career.destroyed},
            .byTurn = career.production};
        if (hasGiant)
            placing.figures.prepend(models.view().points[seat]);
        for (int rival = 0; rival < careers.size() && !frame.outcome->best.contains(seat); ++rival)
            placing.place += int(merit(rival) > merit(seat));
        summary.placings.insert(std::ranges::upper_bound(summary.placings, placing.place, {},
                                                         &ResultSummary::Placing::place),
                                placing);
    }
    return summary;
}

} // namespace tf::betelgeuse
