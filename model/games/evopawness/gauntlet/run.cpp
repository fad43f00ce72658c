#include "model/games/evopawness/gauntlet/run.h"

namespace tf::evopawness {
namespace {

constexpr int pairsOnOffer = 3;

/// All are shuffled before any is left out, so that runs with one code stay alike where they can.
QList<const Gift *> shuffledGifts(Random &random)
{
    QList<const Gift *> gifts;
    for (const Gift &gift : allGifts())
        gifts << &gift;
    random.shuffle(gifts);
    return gifts;
}

} // namespace

Run::Run(const RunCode &code) : m_code(code), m_army(startingArmies().at(code.army).army)
{
    for (const Perk perk : m_army.perks.list())
        m_ownGifts << &giftOf(perk);
    Random random = Dice(code.seed).roll("head start");
    QList<const Gift *> open = giftsOpenToRivals(random);
    open.removeIf([](const Gift *gift) { return gift->worthToRivals > 2; });
    m_rivalsGifts = open.first(tierAt(code.tier).headStart);
}

Run::Stage Run::stage() const
{
    if (battlesWon() < m_chapters.size())
        return Stage::Lost;
    if (battlesWon() == battlesInARun)
        return Stage::Won;
    return m_chapters.isEmpty() || m_chapters.last().taken ? Stage::Battle : Stage::Offer;
}

int Run::battlesWon() const
{
    return int(std::ranges::count(m_chapters, BattleResult::Fate::Won,
                                  [](const Chapter &chapter) { return chapter.result.fate; }));
}

Battle Run::battle() const
{
    const int number = int(m_chapters.size());
    Rival rival = rivalAt(m_code, number);
    for (const Gift *gift : m_rivalsGifts)
        gift->giveTo(rival.army);
    return Battle::between(m_army, rival, number, Dice(m_code.seed).roll("battle", number).next());
}

QList<GiftPair> Run::offer() const
{
    Random random = Dice(m_code.seed).roll("offer", int(m_chapters.size()));
    QList<const Gift *> own = shuffledGifts(random);
    own.removeIf([this](const Gift *gift) {
        return m_ownGifts.contains(gift) || (gift->suits && !gift->suits(m_army));
    });
    own.resize(pairsOnOffer);
    QList<const Gift *> prices = giftsOpenToRivals(random);
    prices.removeIf([&](const Gift *gift) { return own.contains(gift); });

    QList<GiftPair> pairs;
    for (const Gift *gift : std::as_const(own)) {
        const auto price = std::ranges::min_element(prices, {}, [gift](const Gift *each) {
            return std::abs(each->worthToRivals - gift->worth);
        });
        pairs << GiftPair{gift, *price};
        prices.erase(price);
    }
    return pairs;
}

void Run::finishBattle(const BattleResult &result)
{
    m_chapters << Chapter{m_army, result};
    m_hasRecruit = false;
    if (stage() == Stage::Lost)
        return;
    m_army.king = *result.survivors.first();
    m_army.troops.clear();
    for (const auto &piece : result.survivors.sliced(1)) {
        if (piece)
            m_army.troops << *piece;
    }
    m_hasRecruit = stage() == Stage::Offer && m_army.troops.size() < Army::mostTroops
                   && (m_chapters.size() - 1) % tierAt(m_code.tier).battlesPerRecruit == 0;
    if (m_hasRecruit)
        m_army.enlist(Kind::Soldier);
}

void Run::take(const GiftPair &pair)
{
    m_chapters.last().taken = pair;
    pair.own->giveTo(m_army);
    m_ownGifts << pair.own;
    m_rivalsGifts << pair.rivals;
}

/// A perk that a later warband has anyway would come too cheaply.
QList<const Gift *> Run::giftsOpenToRivals(Random &random) const
{
    QList<const Gift *> gifts = shuffledGifts(random);
    gifts.removeIf([this](const Gift *gift) {
        return gift->worthToRivals == 0 || m_rivalsGifts.contains(gift);
    });
    for (int battle = int(m_chapters.size()); battle < battlesInARun; ++battle) {
        for (const Perk perk : rivalAt(m_code, battle).army.perks.list())
            gifts.removeOne(&giftOf(perk));
    }
    return gifts;
}

} // namespace tf::evopawness
