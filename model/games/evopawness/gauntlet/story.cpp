#include "model/games/evopawness/gauntlet/story.h"

#include "model/base/text.h"
#include "model/games/evopawness/rules/wording.h"

#include <QLocale>

namespace tf::evopawness {
namespace {

using Fate = BattleResult::Fate;

QString listOfKinds(const QList<Kind> &kinds)
{
    QStringList parts;
    for (int kind = kindCount - 1; kind >= 0; --kind) {
        const qsizetype count = kinds.count(Kind(kind));
        const QString name = kindName(Kind(kind));
        if (count > 0)
            parts << (count == 1 ? Tr::tr("a %1").arg(name)
                                 : Tr::tr("%1 %2s").arg(count).arg(name));
    }
    return QLocale(QLocale::English).createSeparatedList(parts);
}

struct Toll
{
    QList<Kind> lost;
    QList<Kind> evolved;
};

Toll tollOf(const Run::Chapter &chapter)
{
    Toll toll;
    for (int troop = 0; troop < chapter.before.troops.size(); ++troop) {
        const Kind was = chapter.before.troops[troop].kind;
        const auto now = chapter.result.survivors.value(1 + troop);
        // A raised soldier may have taken its place.
        if (!now || (now->kind != was && was != Kind::Soldier && !evolvesInto(was, now->kind)))
            toll.lost << was;
        else if (now->kind != was)
            toll.evolved << now->kind;
    }
    return toll;
}

QString endingOf(const Run &run)
{
    int moves = 0;
    qsizetype lost = 0;
    for (const Run::Chapter &chapter : run.chapters()) {
        moves += chapter.result.moves;
        lost += chapter.result.fate == Fate::Won ? tollOf(chapter).lost.size() : 0;
    }
    if (run.battlesWon() == 0)
        return Tr::tr("The road is still there. Spend your mana early, and strike first.");
    const Piece pride = std::ranges::max(run.army().troops, {}, [](const Piece &piece) {
        return piece.figures.hp + 2 * piece.figures.atk;
    });
    return Tr::tr("In all, %n move(s).", nullptr, moves) + u' '
           + (lost == 0 ? Tr::tr("Your victories cost not one piece.")
                        : Tr::tr("Your victories cost %n piece(s).", nullptr, int(lost)))
           + u' '
           + Tr::tr("The pride of the army was a %1 with %2.")
                 .arg(kindName(pride.kind), figuresText(pride.figures));
}

} // namespace

QString headlineOf(const Run &run)
{
    if (run.stage() == Run::Stage::Won)
        return Tr::tr("You ran the Gauntlet");
    if (run.stage() == Run::Stage::Lost)
        return Tr::tr("Stopped by %1").arg(rivalAt(run.code(), run.battlesWon()).warband);
    return Tr::tr("Battle %1 of %2").arg(run.battlesWon() + 1).arg(battlesInARun);
}

QString accountOf(const Run::Chapter &chapter)
{
    const int moves = chapter.result.moves;
    switch (chapter.result.fate) {
    case Fate::Beaten:
        return Tr::tr("Your army fell after %n move(s).", nullptr, moves);
    case Fate::Nightfall:
        return Tr::tr("Night came after %n move(s), with the rival still standing.", nullptr,
                      moves);
    case Fate::Resigned:
        return Tr::tr("You laid down your arms.");
    case Fate::Won:
        break;
    }
    const auto [lost, evolved] = tollOf(chapter);
    QStringList sentences{Tr::tr("Won in %n move(s).", nullptr, moves)};
    if (!evolved.isEmpty())
        sentences << Tr::tr("You made %1.").arg(listOfKinds(evolved));
    if (!lost.isEmpty())
        sentences << Tr::tr("You lost %1.").arg(listOfKinds(lost));
    return sentences.join(u' ');
}

QStringList storyOf(const Run &run)
{
    QStringList story;
    for (const Run::Chapter &chapter : run.chapters()) {
        QString text = rivalAt(run.code(), int(story.size())).warband + ". " + accountOf(chapter);
        if (chapter.taken)
            text += u' '
                    + Tr::tr("You took %1, and gave them %2.")
                          .arg(chapter.taken->own->name, chapter.taken->rivals->name);
        story << text;
    }
    return story << endingOf(run);
}

} // namespace tf::evopawness
