#include "model/games/evopawness/puzzles/finder.h"

#include "model/games/evopawness/bots/bots.h"
#include "model/games/evopawness/puzzles/ideas.h"
#include "model/games/evopawness/puzzles/solver.h"
#include "model/games/evopawness/rules/action_applier.h"
#include "model/games/evopawness/rules/codec.h"
#include "model/games/evopawness/rules/notation.h"

#include <QMap>
#include <QSet>

namespace tf::evopawness {

namespace {

/// How many are wanted of each length, from a win in 1.
constexpr std::array quotas{14, 64, 72, 48, 22};
constexpr int mostGames = 40'000;
/// So that the rival answers at once, and a test can prove them all.
constexpr qint64 mostNodesToProve = 400'000;

std::vector<Board> playBotsGame(const Rules &rules, Random random)
{
    constexpr int randomActions = 6;
    const std::array levels{random.pick(std::array{Level::Casual, Level::Skilled, Level::Master}),
                            random.pick(std::array{Level::Skilled, Level::Master})};
    std::vector<Board> boards;
    for (Board board = Board::initial(rules); !board.isOver(rules);) {
        boards.push_back(board);
        const Level level = board.turn <= randomActions ? Level::Novice : levels[board.toMove()];
        board = boardAfter(
            board, rules,
            decide(board, rules, {.level = level, .nodes = 300, .seed = random.next()}).action);
    }
    return boards;
}

std::vector<Action> mainLine(Board board, const Rules &rules, int actions, Solver &solver)
{
    std::vector<Action> line;
    while (!board.isOver(rules)) {
        line.push_back(line.size() % 2 == 0 ? solver.winningActions(board, actions--).first()
                                            : solver.bestDefence(board, actions));
        board = boardAfter(board, rules, line.back());
    }
    return line;
}

/// The share of a ladder of bots that go wrong somewhere along the line.
double difficultyOf(const Board &first, const Rules &rules, const std::vector<Action> &line,
                    Solver &solver)
{
    std::vector<Thinking> ladder{
        {.level = Level::Novice}, {.level = Level::Casual}, {.level = Level::Skilled}};
    for (const qint64 nodes : {30, 100, 300, 1000, 3000, 10'000, 30'000})
        ladder.push_back({.nodes = nodes});
    constexpr int tries = 6;

    std::vector<bool> hasFailed(ladder.size() * tries);
    Board board = first;
    for (std::size_t ply = 0; ply < line.size(); board = boardAfter(board, rules, line[ply++])) {
        if (ply % 2 == 1)
            continue;
        const ActionList right = solver.winningActions(board, int(line.size() - ply + 1) / 2);
        for (std::size_t bot = 0; bot < hasFailed.size(); ++bot) {
            Thinking thinking = ladder[bot / tries];
            thinking.seed = bot;
            hasFailed[bot] =
                hasFailed[bot] || !right.contains(decide(board, rules, thinking).action);
        }
    }
    return double(std::ranges::count(hasFailed, true)) / double(hasFailed.size());
}

/// Gathers a varied set, with at most one puzzle from any game.
class Collection
{
public:
    explicit Collection(const Game &game) : m_game(game) {}

    QList<Puzzle> puzzles;

    void search(const RuleSet &set, Random random)
    {
        constexpr std::size_t lastBoards = 14;
        const Rules rules = Rules::from(set);
        const std::vector<Board> boards = playBotsGame(rules, random);
        for (const Board &board : std::span(boards).last(std::min(lastBoards, boards.size()))) {
            if (takes(board, set, rules))
                return;
        }
    }

private:
    bool takes(const Board &board, const RuleSet &set, const Rules &rules)
    {
        Solver solver(rules);
        const auto actions = lengthOfWin(board, solver);
        if (!actions || m_counts[*actions - 1] == quotas[*actions - 1]
            || !offersChoice(board, rules, *actions)
            || solver.winningActions(board, *actions).size() != 1)
            return false;

        const std::vector<Action> line = mainLine(board, rules, *actions, solver);
        const QString idea = ideaOf(board, rules, line);
        const QString plot = plotOf(board, rules, line);
        int &alike = m_ideas[{*actions, idea}];
        const int mostAlike = *actions == 1 ? quotas[0] : quotas[*actions - 1] / 4;
        if (idea.isEmpty() || alike == mostAlike || m_plots.contains(plot)
            || solver.nodes() > mostNodesToProve)
            return false;

        ++alike;
        ++m_counts[*actions - 1];
        m_plots << plot;
        QStringList solution;
        for (const Action action : line)
            solution << actionText(action);
        puzzles << Puzzle{
            "e",      &m_game,
            set,      {{"toMove", board.toMove()}, {"view", encodeView({rules, board})}},
            "win",    *actions,
            solution, ratingOfDifficulty(difficultyOf(board, rules, line, solver)),
            idea};
        return true;
    }

    /// Looks no further than the longest that is still wanted, nor where that would cost too much.
    std::optional<int> lengthOfWin(const Board &board, Solver &solver) const
    {
        int longest = int(quotas.size());
        while (longest > 1 && m_counts[longest - 1] == quotas[longest - 1])
            --longest;
        constexpr int growthPerAction = 20;
        std::optional<int> length;
        for (int most = 1;
             most <= longest && !length && solver.nodes() * growthPerAction < mostNodesToProve;
             ++most)
            length = solver.quickestWin(board, most);
        return length;
    }

    /// A win in 1 is a puzzle only among other blows.
    static bool offersChoice(const Board &board, const Rules &rules, int actions)
    {
        const ActionList legal = board.legalActions(rules);
        return legal.size() >= 6
               && (actions > 1
                   || std::ranges::count(legal, Action::Type::Attack, &Action::type) >= 3);
    }

    const Game &m_game;
    std::array<int, quotas.size()> m_counts{};
    QMap<std::pair<int, QString>, int> m_ideas;
    QSet<QString> m_plots;
};

} // namespace

QList<Puzzle> findPuzzles(const Game &game, Seed seed,
                          const std::function<void(int, int)> &onProgress)
{
    const std::array sets{*game.schema.preset("rebalanced"),
                          *game.schema.resolve("original", {{"runes", "fixed"}})};
    const int wanted = std::reduce(quotas.begin(), quotas.end());
    Collection collection(game);
    for (int number = 0; number < mostGames && collection.puzzles.size() < wanted; ++number) {
        collection.search(sets[number % 2], Random(seed).branch(number));
        onProgress(int(collection.puzzles.size()), wanted);
    }
    return collection.puzzles;
}

} // namespace tf::evopawness
