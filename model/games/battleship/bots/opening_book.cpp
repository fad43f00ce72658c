#include "model/games/battleship/bots/opening_book.h"

#include "model/games/battleship/bots/planner.h"
#include "model/games/battleship/bots/posterior.h"

#include <algorithm>

namespace tf::battleship {
namespace {

/// A tree in preorder: a cell (a to y, row by row), what follows a hit, what follows a miss.
/// A dot ends a line. `threefronts-cli book` prints it.
constexpr std::string_view book =
    "otyd.h.b.f.l.p..jc.w.f.m.b.g..k.c.h..mnb.f.p..je...jex.r.v.p.l..b.f.w..cde...gh..x.f..wx"
    "yp.l.f.b.e..vk.b.d.f.j..k.l.c..mrd.b.f..vu...vuf.b.l.h.d..f.d..in..p.d..snxp.v.l.f..b.f."
    "l..trd.j.h.b..c.k..cde..a..ih..fr..b..prqi.y.e..ku...ukb.y.e..b..ck..fky....dniq.y..c..e"
    "f.v.c..q.k..jai..lq..hf...acby.n...fky....yt.x..vl...";

constexpr int bookSide = 5;
constexpr int symmetries = 8;

Rules bookRules()
{
    return {bookSide, bookSide, {3, 2, 1}, Touching::Corners, false};
}

Cell bookCell(char letter, int symmetry)
{
    Cell cell((letter - 'a') % bookSide, (letter - 'a') / bookSide);
    cell = {symmetry & 1 ? bookSide - 1 - cell.x() : cell.x(),
            symmetry & 2 ? bookSide - 1 - cell.y() : cell.y()};
    return symmetry & 4 ? cell.transposed() : cell;
}

std::size_t afterSubtree(std::size_t node)
{
    for (int unfinished = 1; unfinished > 0; ++node)
        unfinished += book[node] == '.' ? -1 : 1;
    return node;
}

std::optional<Cell> followBook(const QList<Shot> &shots, int symmetry)
{
    std::size_t node = 0;
    for (const Shot &shot : shots) {
        if (book[node] == '.' || bookCell(book[node], symmetry) != shot.cell)
            return std::nullopt;
        node = shot.answer == Answer::Miss ? afterSubtree(node + 1) : node + 1;
    }
    return book[node] == '.' ? std::nullopt : std::optional(bookCell(book[node], symmetry));
}

QByteArray planSubtree(const std::vector<Fleet> &fleets, Planner &planner)
{
    constexpr std::size_t fewEnoughToPlanInPlay = 60;

    if (fleets.size() <= fewEnoughToPlanInPlay)
        return ".";
    const int bit = planner.choose(fleets);
    const std::uint64_t cell = std::uint64_t{1} << bit;
    std::vector<Fleet> hit;
    std::vector<Fleet> missed;
    for (const Fleet &fleet : fleets)
        (fleet.mask & cell ? hit : missed).push_back({fleet.mask & ~cell});
    QByteArray tree = char('a' + bit) + planSubtree(hit, planner);
    return tree + planSubtree(missed, planner);
}

} // namespace

std::optional<Cell> bookShot(const Rules &rules, const QList<Shot> &shots, Random &random)
{
    Rules comparable = rules;
    comparable.shots = Shots::One;
    std::ranges::sort(comparable.ships, std::greater());
    if (comparable != bookRules())
        return std::nullopt;
    const int first = random.below(symmetries);
    for (int tried = 0; tried < symmetries; ++tried) {
        if (const auto cell = followBook(shots, (first + tried) % symmetries))
            return cell;
    }
    return std::nullopt;
}

QByteArray computeOpeningBook()
{

    Budget unlimited({.nodes = std::numeric_limits<qint64>::max()});
    const Knowledge nothing(bookRules(), {});
    Planner planner(unlimited, {.breadth = 5, .level = 6, .memory = 50'000'000});
    return planSubtree(Posterior(nothing, unlimited).fleets(10'000)->list, planner);
}

} // namespace tf::battleship
