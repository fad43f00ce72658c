#pragma once

#include "model/games/evopawness/gauntlet/battle.h"
#include "model/games/evopawness/gauntlet/gifts.h"

namespace tf::evopawness {

/// One run of the Gauntlet. Its code, its battles' results and the pairs taken decide all of it.
class Run
{
public:
    enum class Stage { Battle, Offer, Won, Lost };
    /// A battle that has been fought.
    struct Chapter
    {
        Army before;
        BattleResult result;
        std::optional<GiftPair> taken;
    };

    explicit Run(const RunCode &code);

    const RunCode &code() const { return m_code; }
    Stage stage() const;
    bool isOver() const { return stage() == Stage::Won || stage() == Stage::Lost; }
    const QList<Chapter> &chapters() const { return m_chapters; }
    int battlesWon() const;
    const Army &army() const { return m_army; }
    /// With the perk that the army began with.
    const QList<const Gift *> &ownGifts() const { return m_ownGifts; }
    const QList<const Gift *> &rivalsGifts() const { return m_rivalsGifts; }
    /// Whether a soldier has joined since the last battle.
    bool hasRecruit() const { return m_hasRecruit; }

    /// The next one, as things stand.
    Battle battle() const;
    /// Three pairs, with six different gifts in them.
    QList<GiftPair> offer() const;

    void finishBattle(const BattleResult &result);
    void take(const GiftPair &pair);

private:
    QList<const Gift *> giftsOpenToRivals(Random &random) const;

    RunCode m_code;
    Army m_army;
    QList<Chapter> m_chapters;
    QList<const Gift *> m_ownGifts;
    QList<const Gift *> m_rivalsGifts;
    bool m_hasRecruit = false;
};

} // namespace tf::evopawness
