#include "model/games/evopawness/puzzles/finder.h"

#include "model/base/text.h"
#include "model/games/evopawness/bots/bots.h"
#include "model/games/evopawness/bots/engine.h"
#include "model/games/evopawness/puzzles/difficulty.h"
#include "model/games/evopawness/puzzles/ideas.h"
#include "model/games/evopawness/rules/action_applier.h"
#include "model/games/evopawness/rules/codec.h"
#include "model/games/evopawness/rules/notation.h"
#include "model/games/evopawness/rules/start.h"
#include "model/games/evopawness/rules/state.h"

#include <QMap>
#include <QSet>

#include <numeric>

namespace tf::evopawness {

namespace {

/// How many of every hundred puzzles are to be of one kind.
struct Quota
{
    Goal goal;
    int in;
    int percent;
};

constexpr std::array<Quota, 12> quotas{{{Goal::Win, 1, 3},
                                        {Goal::Win, 2, 15},
                                        {Goal::Win, 3, 21},
                                        {Goal::Win, 4, 5},
                                        {Goal::Capture, 1, 5},
                                        {Goal::Capture, 2, 19},
                                        {Goal::Capture, 3, 3},
                                        {Goal::Defend, 1, 3},
                                        {Goal::Defend, 2, 10},
                                        {Goal::Defend, 3, 3},
                                        {Goal::Save, 1, 6},
                                        {Goal::Save, 2, 7}}};
constexpr int mostGamesForEachPuzzle = 50;
/// So that the rival answers at once, and a test can prove them all.
constexpr qint64 mostNodesToProve = 200'000;
/// They differ all the same in their squares, and in the other pieces.
constexpr int mostWithOnePlot = 4;

std::vector<Board> playBotsGame(const Rules &rules, Random random)
{
    constexpr int randomActions = 6;
    constexpr std::size_t longestGame = 80;
    const std::array levels{Level(random.between(4, 8)), Level(random.between(5, 8))};
    const int weaker = random.below(2);
    std::vector<Board> boards;
    State state{rules, Board::initial(rules), Dice(random.next())};
    while (!state.board.isOver(rules) && boards.size() < longestGame) {
        const Board board = boards.emplace_back(state.board);
        const Level level =
            board.turn <= randomActions ? Level::Novice : levels[board.toMove() == weaker ? 0 : 1];
        state.apply(decide(board, rules, {.level = level, .seed = random.next()}).action);
    }
    return boards;
}

/// The board just after a wave of runes, so that the next is as far off as it can be. Its runes
/// are gone, or else show their bonus.
Board withoutChance(Board board, const Rules &rules, std::optional<Bonus> shown)
{
    while (board.turn % rules.runePeriod != 0)
        board.turn += 2;
    for (Rune &rune : board.runes)
        rune = shown && rune.square != Square::None ? Rune{rune.square, *shown} : Rune();
    return board;
}

bool reachesARune(const Board &board)
{
    return std::ranges::any_of(board.army(board.toMove()).subspan<1>(), [&](const Piece &piece) {
        return piece.isAlive() && piece.isActive
               && std::ranges::any_of(board.runes, [&](const Rune &rune) {
                      return rune.square != Square::None && reachOf(piece).contains(rune.square);
                  });
    });
}

/// A view as a person would type it, with nothing that is as usual.
QJsonObject shortView(const Board &board, const Rules &rules)
{
    QJsonArray pieces;
    for (const Piece &piece : board.pieces) {
        if (!piece.isAlive())
            continue;
        QJsonObject json = encodePiece(piece);
        const QJsonObject usual = encodePiece(usualPiece(piece.seat, piece.kind, rules));
        for (const QString key : {"hp", "atk", "step", "active", "healsTo"}) {
            if (json.value(key) == usual.value(key) || (key == "healsTo" && !rules.evolveHeals))
                json.remove(key);
        }
        pieces << json;
    }
    QJsonObject view = encodeView({rules, board});
    view["pieces"] = pieces;
    view.remove("fallen");
    view.remove("quiet");
    if (view.value("runes").toArray().isEmpty())
        view.remove("runes");
    return view;
}

/// Boards that share one of these are alike: but for a reflection or the colours, they have the
/// same pieces awake, or differ in only one piece.
QList<std::uint64_t> likenessesOf(const Board &board)
{
    QList<std::uint64_t> keys;
    for (const bool isMirrored : {false, true}) {
        std::vector<std::uint64_t> parts;
        std::uint64_t awake = 0;
        for (const Piece &piece : board.pieces) {
            if (!piece.isAlive())
                continue;
            const int last = boardSize - 1;
            const Square square = squareAt(
                isMirrored ? last - fileOf(piece.square) : fileOf(piece.square),
                board.toMove() == black ? last - rankOf(piece.square) : rankOf(piece.square));
            parts.push_back(Random(int(square))
                                .branch(int(piece.kind))
                                .branch(piece.seat == board.toMove() ? 0 : 1)
                                .next());
            awake += piece.isActive ? parts.back() : 0;
        }
        const std::uint64_t all = std::reduce(parts.begin(), parts.end());
        keys << ~awake << all;
        for (const std::uint64_t part : parts)
            keys << all - part;
    }
    return keys;
}

/// A single blow is a puzzle only among other blows.
bool offersChoice(const Problem &problem)
{
    const ActionList legal = problem.board.legalActions(problem.rules);
    return legal.size() >= 6
           && (problem.in > 1 || problem.isDefence()
               || std::ranges::count(legal, Action::Type::Attack, &Action::type) >= 3);
}

/// A piece is not worth winning, nor a threat worth stopping, if something else is better or the
/// game is lost all the same.
bool isAlsoGoodPlay(const Problem &problem, Action key)
{
    constexpr Score poorest = -500;
    if (problem.goal == Goal::Win)
        return true;
    const Analysis analysis =
        Engine(problem.rules)
            .analyse(problem.board, problem.board.legalActions(problem.rules), {.nodes = 8000});
    return analysis.best == key && analysis.score > poorest;
}

/// Gathers a varied set.
class Collection
{
public:
    Collection(const Game &game, int count)
        : m_game(game), m_usual(game.schema.defaults()),
          m_runeless(m_usual.with({{"runes", "off"}})), m_rules(Rules::from(m_usual)),
          m_count(count)
    {}

    QList<Puzzle> puzzles;

    void keep(Puzzle puzzle)
    {
        const Problem problem = *problemOf(puzzle);
        Solver solver = problem.solver();
        std::vector<Action> solution;
        for (const QString &action : std::as_const(puzzle.solution))
            solution.push_back(*parseAction(action.toLower()));
        const auto attack = problem.isDefence() ? problem.attack(solver) : solution;
        puzzle.themes = QStringList{puzzle.idea} + themesOf(problem, solution, attack);
        puzzle.themes.removeDuplicates();
        add(puzzle, problem, storyOf(problem, solution, attack));
    }

    /// Takes at most one puzzle of each goal from a game, and those some way apart.
    void search(Random random)
    {
        constexpr std::size_t opening = 10;
        constexpr std::size_t apart = 6;
        const std::vector<Board> boards = playBotsGame(m_rules, random);
        m_taken.clear();
        for (std::size_t ply = opening; ply < boards.size(); ++ply) {
            const Bonus bonus = random.pick(std::array{Bonus::Hp, Bonus::Atk, Bonus::Step});
            if (takes(withoutChance(boards[ply], m_rules, std::nullopt), false)
                || (reachesARune(boards[ply])
                    && takes(withoutChance(boards[ply], m_rules, bonus), true)))
                ply += apart;
        }
    }

private:
    int quotaOf(Goal goal, int in) const
    {
        const auto quota = std::ranges::find_if(
            quotas, [&](const Quota &each) { return each.goal == goal && each.in == in; });
        return quota == quotas.end() ? 0 : (quota->percent * m_count + 99) / 100;
    }

    bool wants(Goal goal, int in) const
    {
        return !m_taken.contains(goal) && m_counts.value({goal, in}) < quotaOf(goal, in);
    }

    /// The most urgent thing on the board decides what it could be a puzzle of.
    bool takes(const Board &board, bool needsRune)
    {
        constexpr std::array<std::pair<Goal, int>, 7> urgent{{{Goal::Win, 3},
                                                              {Goal::Defend, 2},
                                                              {Goal::Capture, 2},
                                                              {Goal::Save, 2},
                                                              {Goal::Win, 4},
                                                              {Goal::Defend, 3},
                                                              {Goal::Capture, 3}}};
        for (const auto &[goal, longest] : urgent) {
            Problem problem{m_rules, board, goal, longest};
            if (problem.involvesChance() && (needsRune || !wants(goal, longest)))
                continue;
            Solver solver = problem.solver();
            if (const auto in = solver.quickestWin(problem.attackersBoard(), longest)) {
                problem.in = *in;
                return wants(goal, *in) && offersChoice(problem)
                       && solver.nodes() < mostNodesToProve && problem.keys(solver).size() == 1
                       && takes(problem, needsRune);
            }
        }
        return false;
    }

    bool takes(const Problem &found, bool needsRune)
    {
        // What outlasts a wave of random runes can be proven only without them.
        Puzzle puzzle{
            .id = "e",
            .game = &m_game,
            .rules = found.involvesChance() ? m_runeless : m_usual,
            .start = {{"toMove", found.board.toMove()}, {"view", shortView(found.board, m_rules)}},
            .goal = goalId(found.goal),
            .in = found.in};
        // Reading numbers the pieces afresh, which decides between equal defences.
        const Problem problem = *problemOf(puzzle);
        Solver solver = problem.solver();
        if (isLikeAnother(problem.board) || !problem.prove(solver))
            return false;
        const std::vector<Action> attack = problem.attack(solver);
        const std::vector<Action> solution = problem.solution(solver);
        const QString story = storyOf(problem, solution, attack);
        puzzle.themes = themesOf(problem, solution, attack);
        if (puzzle.themes.isEmpty() || (needsRune && !puzzle.shows("rune"))
            || std::ssize(attack) != 2 * problem.in - 1 || solver.nodes() > mostNodesToProve
            || m_stories.value(story) >= mostWithOnePlot * (problem.in == 1 ? 2 : 1))
            return false;

        puzzle.idea = puzzle.themes.first();
        // The first theme of a defence is the threat's, so its last tells more.
        int &alike = m_ideas[puzzle.goal + QString::number(puzzle.in)
                             + (problem.isDefence() ? puzzle.themes.last() : puzzle.idea)];
        const int mostAlike =
            problem.in == 1 ? m_count : 1 + 2 * quotaOf(problem.goal, problem.in) / 5;
        if (alike >= mostAlike || !isAlsoGoodPlay(problem, solution.front()))
            return false;
        ++alike;
        ++m_counts[{problem.goal, problem.in}];
        m_taken << problem.goal;
        for (const Action action : solution)
            puzzle.solution << actionText(action);
        puzzle.rating = ratingOfDifficulty(difficultyOf(problem, solution, solver));
        add(puzzle, problem, story);
        return true;
    }

    static QString storyOf(const Problem &problem, const std::vector<Action> &solution,
                           const std::vector<Action> &attack)
    {
        return goalId(problem.goal) + plotOf(problem.attackersBoard(), problem.rules, attack)
               + plotOf(problem.board, problem.rules, solution);
    }

    bool isLikeAnother(const Board &board) const
    {
        return std::ranges::any_of(
            likenessesOf(board), [this](std::uint64_t key) { return m_likenesses.contains(key); });
    }

    void add(const Puzzle &puzzle, const Problem &problem, const QString &story)
    {
        ++m_stories[story];
        for (const std::uint64_t key : likenessesOf(problem.board))
            m_likenesses << key;
        puzzles << puzzle;
    }

    const Game &m_game;
    RuleSet m_usual;
    RuleSet m_runeless;
    Rules m_rules;
    int m_count;
    QList<Goal> m_taken; ///< From the game that is being searched.
    QMap<std::pair<Goal, int>, int> m_counts;
    QMap<QString, int> m_ideas;
    QMap<QString, int> m_stories;
    QSet<std::uint64_t> m_likenesses;
};

} // namespace

QList<Puzzle> findPuzzles(const Game &game, const QList<Puzzle> &known, int count, Seed seed,
                          const std::function<void(int, int)> &onProgress)
{
    Collection collection(game, count);
    for (const Puzzle &puzzle : known)
        collection.keep(puzzle);
    const auto found = [&] { return int(collection.puzzles.size() - known.size()); };
    for (int number = 0; number < mostGamesForEachPuzzle * count && found() < count; ++number) {
        collection.search(Random(seed).branch(number));
        onProgress(std::min(found(), count), count);
    }
    return collection.puzzles.first(known.size() + std::min(found(), count));
}

Expected<Problem> problemOf(const Puzzle &puzzle)
{
    const Rules rules = Rules::from(puzzle.rules);
    const auto goal = goalWithId(puzzle.goal);
    if (!goal)
        return Error{Tr::tr("there is no goal called %1").arg(quoted(puzzle.goal))};
    const auto board = readStart(puzzle.start["view"].toObject(), puzzle.seat(), rules);
    if (!board)
        return board.error();
    return Problem{rules, *board, *goal, puzzle.in};
}

} // namespace tf::evopawness
