#include "model/achievements/achievement.h"
#include "model/base/text.h"

#include <QMap>
#include <QSet>

#include <algorithm>

namespace tf {
namespace {

int mostTutorialsOfOneGame(const Attainments &all)
{
    QMap<QString, int> done;
    int most = 0;
    for (const QStringList &tutorial : all.under("tutorial/"))
        most = std::max(most, ++done[tutorial.first()]);
    return most;
}

int gamesWonAt(const Attainments &all)
{
    return int(
        std::ranges::count_if(all.careers, [](const Career &career) { return career.beaten > 0; }));
}

int longestWinningStreak(const Attainments &all)
{
    int longest = 0;
    for (const Career &career : all.careers)
        longest = std::max(longest, career.longest);
    return longest;
}

int solvedAtFirstTry(const Attainments &all)
{
    QSet<std::pair<QString, QString>> tried;
    int solved = 0;
    for (const PuzzleTry &attempt : all.puzzleTries) {
        const std::pair puzzle(attempt.game, attempt.id);
        solved += int(attempt.result == PuzzleTry::Result::Solved && !tried.contains(puzzle));
        tried << puzzle;
    }
    return solved;
}

int mostDaysRunning(const Attainments &all)
{
    QMap<QDate, int> running;
    for (const QStringList &day : all.under("daily/"))
        running[QDate::fromString(day.first(), Qt::ISODate)] = 0;
    running.remove({});
    int most = 0;
    for (auto day = running.begin(); day != running.end(); ++day) {
        day.value() = running.value(day.key().addDays(-1)) + 1;
        most = std::max(most, day.value());
    }
    return most;
}

/// Of milestones named GAME/SEED/SCORE.
int bestScore(const QList<QStringList> &runs)
{
    int best = 0;
    for (const QStringList &run : runs)
        best = std::max(best, run.value(2).toInt());
    return best;
}

} // namespace

AchievementSet generalAchievements()
{
    using enum Achievement::Rank;
    return {
        {},
        {{"graduate", Bronze, Tr::tr("Graduate"), Tr::tr("Finish both tutorials of one game."),
          Tr::tr("The first teaches the rules, and the second how to win."), nullptr,
          mostTutorialsOfOneGame, 2},
         {"three-fronts", Silver, Tr::tr("Three Fronts"),
          Tr::tr("Win a rated game of each of the three."),
          Tr::tr("One trains calculation, one deduction, and one timing."), nullptr, gamesWonAt, 3},
         {"on-a-roll", Silver, Tr::tr("On a Roll"),
          Tr::tr("Win five rated games of one kind in a row."),
          Tr::tr("When wins come this easily, the next rival has more to teach you."), nullptr,
          longestWinningStreak, 5},
         {"look-first", Bronze, Tr::tr("Look First"),
          Tr::tr("Solve 10 puzzles at the first try, with no help."),
          Tr::tr("See the whole answer before you play the first move of it."), nullptr,
          solvedAtFirstTry, 10},
         {"pattern-book", Gold, Tr::tr("Pattern Book"),
          Tr::tr("Solve 100 puzzles at the first try, with no help."),
          Tr::tr("Strong players recognise most tactics before they calculate them."), nullptr,
          solvedAtFirstTry, 100},
         {"daily-bread", Silver, Tr::tr("Daily Bread"),
          Tr::tr("Solve the puzzle of the day on seven days running."),
          Tr::tr("A little each day stays with you longer than a lot at once."), nullptr,
          mostDaysRunning, 7},
         {"sure-footed", Silver, Tr::tr("Sure-Footed"), Tr::tr("Score 10 in a puzzle Streak."),
          Tr::tr("There is no clock, so check the best reply to your idea first."), nullptr,
          [](const Attainments &all) { return bestScore(all.under("streak/")); }, 10},
         {"storm-rider", Gold, Tr::tr("Storm Rider"), Tr::tr("Score 15 in a puzzle Storm."),
          Tr::tr("Look at the most forcing moves first: they leave the least to work out."),
          nullptr, [](const Attainments &all) { return bestScore(all.under("storm/")); }, 15}}};
}

} // namespace tf
