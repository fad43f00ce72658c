#include "controllers/input/battleship/sea_editor.h"

#include "model/core/game_adapter.h"
#include "model/games/battleship/battleship.h"
#include "model/games/battleship/bots/fleet_search.h"
#include "model/games/battleship/bots/start.h"
#include "model/games/battleship/coach/coach.h"
#include "model/games/battleship/rules/notation.h"
#include "model/games/battleship/rules/place.h"

namespace tf::battleship {

namespace {

enum SeaField { SunkLength, Shooter };
enum SeaCommand { ClearSeas, HideShips };

const Shot *shotAt(const Sea &sea, Cell cell)
{
    const auto shot = std::ranges::find(sea.shots, cell, &Shot::cell);
    return shot == sea.shots.end() ? nullptr : &*shot;
}

/// Of the ships that no shot has sunk, other than any at this cell. The shortest comes first.
QList<int> lengthsAfloat(const Sea &sea, const Rules &rules, std::optional<Cell> besides = {})
{
    QList<int> lengths = rules.ships;
    for (const Shot &shot : sea.shots) {
        if (shot.cell != besides)
            lengths.removeOne(shot.length);
    }
    std::ranges::sort(lengths);
    return lengths;
}

QList<int> distinct(QList<int> sorted)
{
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    return sorted;
}

/// The longest afloat that the row of hits through the cell could be, or else the shortest.
int likelyLength(const Sea &sea, Cell cell, const QList<int> &afloat)
{
    const auto hitsFrom = [&](Cell step) {
        int count = 0;
        for (const Shot *next = shotAt(sea, cell + step); next && next->answer == Answer::Hit;
             next = shotAt(sea, next->cell + step))
            ++count;
        return count;
    };
    const int row =
        1 + std::max(hitsFrom({1, 0}) + hitsFrom({-1, 0}), hitsFrom({0, 1}) + hitsFrom({0, -1}));
    const auto longer = std::ranges::upper_bound(afloat, row);
    return longer == afloat.begin() ? *longer : *std::prev(longer);
}

bool isExplained(const QList<Shot> &shots, const Rules &rules)
{
    Random random(0);
    return !findFleet(Knowledge(rules, shots), random).isImpossible();
}

/// Keeps the ships only if they give these answers. A sinking is the last hit on its ship, but may
/// have been marked first.
Sea seaWith(const Layout &ships, QList<Shot> shots, const Rules &rules)
{
    Sea sea{ships};
    for (const Shot &shot : std::as_const(shots))
        sea.receive(shot.cell, rules);
    if (!ships.empty() && sea.shots == shots)
        return sea;
    if (!isExplained(shots, rules))
        std::ranges::stable_partition(shots,
                                      [](const Shot &shot) { return shot.answer != Answer::Sunk; });
    return {{}, shots, sea.shotCells};
}

QList<Shot> withMark(QList<Shot> shots, Cell cell, std::optional<Shot> shot)
{
    shots.removeIf([cell](const Shot &each) { return each.cell == cell; });
    return shot ? shots << *shot : shots;
}

/// A wreck is drawn as sunk all along, so it may be marked so, cell by cell: a sinking that makes
/// no sense takes the place of one beside it.
QList<Shot> withSinking(Sea sea, Cell cell, const Rules &rules)
{
    const auto sunkHere = [&] {
        return withMark(
            sea.shots, cell,
            Shot{cell, Answer::Sunk, likelyLength(sea, cell, lengthsAfloat(sea, rules, cell))});
    };
    QList<Shot> plainly = sunkHere();
    const auto beside = std::ranges::find_if(sea.shots, [cell](const Shot &shot) {
        return shot.answer == Answer::Sunk && (shot.cell - cell).manhattanLength() == 1;
    });
    if (beside == sea.shots.end() || isExplained(plainly, rules))
        return plainly;
    *beside = {beside->cell, Answer::Hit};
    return isExplained(sunkHere(), rules) ? sunkHere() : plainly;
}

std::shared_ptr<const SeatView> withCounters(View view)
{
    view.areFleetsPlaced = true;
    view.showsBothSeas = !view.seas.at(1 - view.seat).ships.empty();
    view.turn = turnAfter(view.seas[0].shots, view.rules);
    view.shotsLeft = view.rules.shots == Shots::Salvo
                         ? int(lengthsAfloat(view.seas.at(view.toMove), view.rules).size())
                         : 1;
    return std::make_shared<ViewOf<Battleship>>(std::move(view));
}

} // namespace

QList<Editor::Tool> SeaEditor::tools() const
{
    return {{tr("Miss"), tr("Click or drag over the cells that were water."), true},
            {tr("Hit"), tr("Click the cells that were hits."), true},
            {tr("Sunk"), tr("Click the cell whose shot sank a ship; its other cells are hits.")},
            {tr("Erase"), tr("Click a mark to take it off."), true}};
}

void SeaEditor::erase(int place)
{
    mark(place, std::nullopt);
}

void SeaEditor::setField(int id, int value)
{
    if (id == SunkLength) {
        const auto [seat, cell] = Place::numbered(*selected());
        mark(*selected(),
             Shot{cell, Answer::Sunk,
                  distinct(lengthsAfloat(view().seas.at(seat), view().rules, cell)).at(value)});
        return;
    }
    View changed = view();
    changed.toMove = value;
    commit(withCounters(changed), {}, id);
}

QStringList SeaEditor::commands() const
{
    return {tr("Clear"), tr("Hide the Ships")};
}

void SeaEditor::run(int command)
{
    View changed = view();
    for (Sea &sea : changed.seas)
        sea = command == ClearSeas ? Sea() : Sea{{}, sea.shots, sea.shotCells};
    commit(withCounters(changed));
}

QString SeaEditor::remark() const
{
    QList<Mark> odds = m_odds;
    odds.removeIf(
        [this](const Mark &each) { return Place::numbered(each.place).seat == view().seat; });
    if (odds.isEmpty())
        return {};
    const Mark likeliest = std::ranges::max(odds, {}, &Mark::heat);
    const QString text = tr("The likeliest cell is %1, at %2%.")
                             .arg(cellName(Place::numbered(likeliest.place).cell), likeliest.label);
    const QString lengths =
        lengthsText(lengthsAfloat(view().seas.at(1 - view().seat), view().rules));
    return text + u' '
           + (view().rules.announceSunk ? tr("Ships afloat: %1.") : tr("Ships: %1.")).arg(lengths);
}

std::shared_ptr<const SeatView> SeaEditor::prepared(const PublicSetup &,
                                                    std::shared_ptr<const SeatView> seen) const
{
    View opening = ViewOf<Battleship>::unwrap(*seen);
    if (!opening.isPlacing())
        return seen;
    opening.toMove = 0;
    return withCounters(opening);
}

/// Ships that were only drawn to fit the shots are left hidden.
std::shared_ptr<const SeatView> SeaEditor::draftOf(const Start &start) const
{
    const QJsonValue given = start.toJson().value("view");
    const auto whole = start.deal(0)->view(Viewer::spectator());
    View seen = ViewOf<Battleship>::unwrap(*whole);
    seen.seat = given["seat"].toInt(seen.toMove);
    seen.showsBothSeas = !given["enemyShips"].toArray().isEmpty();
    if (!seen.showsBothSeas)
        seen.seas.at(1 - seen.seat).ships.clear();
    if (given["ships"].toArray().isEmpty())
        seen.seas.at(seen.seat).ships.clear();
    return prepared(draftSetup(), std::make_shared<ViewOf<Battleship>>(seen));
}

std::shared_ptr<const SeatView> SeaEditor::faultyDraft(const RuleSet &set,
                                                       const PositionFields &position) const
{
    const Rules rules = Rules::from(set);
    const auto read = readDraft(position.view, position.toMove, rules);
    return read ? std::make_shared<ViewOf<Battleship>>(*read) : nullptr;
}

void SeaEditor::apply(int tool, int place)
{
    const auto [seat, cell] = Place::numbered(place);
    const Sea &sea = view().seas.at(seat);
    const Shot *there = shotAt(sea, cell);
    const auto isHere = [at = cell](const Ship &wreck) { return wreck.rect().contains(at); };
    if (there
        && (int(there->answer) == tool
            || (Answer(tool) == Answer::Sunk
                && std::ranges::any_of(Knowledge(view().rules, sea.shots).wrecks, isHere))))
        return;
    if (tool == eraser)
        erase(place);
    else if (Answer(tool) != Answer::Sunk)
        mark(place, Shot{cell, Answer(tool)});
    else if (!view().rules.announceSunk)
        emit refused(tr("these rules announce no sinkings"));
    else if (lengthsAfloat(sea, view().rules, cell).isEmpty())
        emit refused(tr("every ship of that fleet is sunk already"));
    else
        commitShots(seat, withSinking(sea, cell, view().rules));
}

void SeaEditor::followDraft()
{
    m_thread.cancel();
    m_odds.clear();
    if (!isPlayable())
        return;
    m_thread.start([this, seen = view()](const AiThread::Job &job) {
        QList<Mark> odds;
        for (const int hunter : {0, 1}) {
            View hunting = seen;
            hunting.seat = hunter;
            hunting.showsBothSeas = false;
            const Sea &sea = seen.seas.at(1 - hunter);
            if (sea.ships.empty() && (hunter == seen.seat || !sea.shots.isEmpty()))
                odds << BattleshipCoach::survey(hunting, {}).marks;
        }
        job.report([this, odds] {
            m_odds = odds;
            refresh();
        });
    });
}

int SeaEditor::toMove() const
{
    return view().toMove;
}

QList<Editor::Field> SeaEditor::fieldsAt(int place) const
{
    const auto [seat, cell] = Place::numbered(place);
    const Shot *shot = shotAt(view().seas.at(seat), cell);
    if (!shot || shot->answer != Answer::Sunk)
        return {};
    const QList<int> lengths = distinct(lengthsAfloat(view().seas.at(seat), view().rules, cell));
    Field field{SunkLength, tr("Its length"), int(lengths.indexOf(shot->length))};
    for (const int length : lengths)
        field.choices << QString::number(length);
    return {field};
}

QList<Editor::Field> SeaEditor::fieldsOfGame() const
{
    const QList<Seat> &seats = draftSetup().seats;
    return {{.id = Shooter,
             .label = tr("To shoot"),
             .value = view().toMove,
             .choices = {seats[0].name, seats[1].name}}};
}

QList<Editor::Fault> SeaEditor::faults() const
{
    const Rules &rules = view().rules;
    QList<Fault> found;
    for (const int seat : {0, 1}) {
        const Sea &sea = view().seas.at(seat);
        if (sea.ships.empty() && !sea.shots.isEmpty() && !isExplained(sea.shots, rules)) {
            const Cell culprit = sea.shots[firstImpossibleShot(rules, sea.shots)].cell;
            found << Fault{
                tr("no fleet explains the mark on %1 together with the others")
                    .arg(cellName(culprit)),
                {Mark::Kind::Danger, Place{seat, culprit}.number(), {}, tr("No fleet fits")}};
        } else if (sea.hits() == rules.shipCells()) {
            found << Fault{tr("a whole fleet is sunk, so the game is over already"),
                           {Mark::Kind::Danger,
                            Place{seat, sea.shots.last().cell}.number(),
                            {},
                            tr("All sunk")}};
        }
    }
    return found;
}

const View &SeaEditor::view() const
{
    return ViewOf<Battleship>::unwrap(draft());
}

void SeaEditor::mark(int place, std::optional<Shot> shot)
{
    const auto [seat, cell] = Place::numbered(place);
    commitShots(seat, withMark(view().seas.at(seat).shots, cell, shot));
}

void SeaEditor::commitShots(int seat, const QList<Shot> &shots)
{
    View changed = view();
    Sea &sea = changed.seas.at(seat);
    if (shots == sea.shots)
        return;
    sea = seaWith(sea.ships, shots, changed.rules);
    commit(withCounters(changed));
}

} // namespace tf::battleship
