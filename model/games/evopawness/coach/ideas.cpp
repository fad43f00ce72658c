#include "model/games/evopawness/coach/ideas.h"

#include "model/base/text.h"

namespace tf::evopawness {

QList<Idea> allIdeas()
{
    return {
        {"hanging",
         Tr::tr("A piece left hanging"),
         Tr::tr("Before you act, see which of your pieces the enemy can kill."),
         {"defender", "lastPiece"}},
        {"guarded",
         Tr::tr("A guarded square"),
         Tr::tr("Before you move, see which enemies reach the square."),
         {"outpost"}},
        {"fork", Tr::tr("A fork"), Tr::tr("Look for squares from which one piece reaches two.")},
        {"fight",
         Tr::tr("A losing fight"),
         Tr::tr("Count how many blows each piece needs, and who strikes first."),
         {"order"}},
        {"freePiece",
         Tr::tr("A piece for the taking"),
         Tr::tr("Look first at what you can attack."),
         {"defender", "lastPiece"}},
        {"race",
         Tr::tr("The race to the king"),
         Tr::tr("Count the turns that each side needs to kill the king."),
         {"order", "strikeFirst"}},
        {"raid",
         Tr::tr("A raid on the king"),
         Tr::tr("Guard the squares from which an enemy would reach your king."),
         {"outpost"}},
        {"outpost", Tr::tr("The right square"),
         Tr::tr("Head for a square from which you can strike the king.")},
        {"rune", Tr::tr("Take the rune"), Tr::tr("A rune makes a piece stronger for good.")},
        {"mana",
         Tr::tr("Wasted mana"),
         Tr::tr("Spend mana before it is full, and keep enough to evolve."),
         {"evolve"}},
        {"evolve", Tr::tr("Evolve first"),
         Tr::tr("Evolve in time, into the piece that reaches what matters.")},
        {"wake",
         Tr::tr("Wake a sleeper"),
         Tr::tr("A soldier that sleeps guards nothing."),
         {"evolve"}},
        {"lastBlow", Tr::tr("The last blow"), Tr::tr("Compare the king's HP with your ATK.")},
        {"lastPiece", Tr::tr("Kill the last piece"),
         Tr::tr("A side that has only its king left has lost.")},
        {"defender", Tr::tr("Remove the defender"), Tr::tr("First kill what would stop you.")},
        {"strikeFirst", Tr::tr("Strike, then prepare"),
         Tr::tr("Take the blow that you have before it is gone.")},
        {"order", Tr::tr("Blows in the right order"),
         Tr::tr("Strike first with the piece that may not strike again.")},
        {"quiet", Tr::tr("A quiet move"), Tr::tr("The best move may threaten nothing yet.")}};
}

QString nameOfIdea(const QString &id)
{
    const QList<Idea> ideas = allIdeas();
    const auto found = std::ranges::find(ideas, id, &Idea::id);
    return found == ideas.end() ? QString() : found->name;
}

} // namespace tf::evopawness
