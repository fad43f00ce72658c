// The three editors, with no window.

#include "controllers/input/battleship/sea_editor.h"
#include "controllers/input/betelgeuse/map_editor.h"
#include "controllers/input/evopawness/board_editor.h"
#include "model/base/json.h"
#include "model/games/battleship/rules/notation.h"
#include "model/games/battleship/rules/place.h"
#include "model/games/evopawness/rules/notation.h"
#include "model/storage/save_file.h"
#include "tests/support/matches.h"

#include <QSignalSpy>

namespace editors_test {

using namespace tf;
using namespace tf::test;

namespace {

void openAt(Editor &editor, const Match &match, Viewer viewer = Viewer::spectator())
{
    editor.open(match.setup(), match.view(viewer));
}

void useTool(Editor &editor, const QString &name, const QList<int> &places)
{
    const QList<Editor::Tool> tools = editor.tools();
    const auto tool = std::ranges::find(tools, name, &Editor::Tool::name);
    QVERIFY2(tool != tools.end(), qPrintable(name));
    editor.setTool(int(tool - tools.begin()));
    for (const int place : places)
        editor.use(place);
}

void setField(Editor &editor, const QString &label, int value)
{
    const auto fields = editor.placeFields.rows() + editor.gameFields.rows();
    const auto field = std::ranges::find(fields, label, &Editor::Field::label);
    QVERIFY2(field != fields.end(), qPrintable(label));
    editor.setField(field->id, value);
}

void runCommand(Editor &editor, const QString &name)
{
    editor.run(int(editor.commands().indexOf(name)));
}

QList<int> dangers(const Editor &editor)
{
    QList<int> places;
    for (const Mark &mark : editor.marks.rows()) {
        if (mark.kind == Mark::Kind::Danger)
            places << mark.place;
    }
    return places;
}

QString labelAt(const Editor &editor, int place)
{
    for (const Mark &mark : editor.marks.rows()) {
        if (mark.place == place && !mark.label.isEmpty())
            return mark.label;
    }
    return {};
}

QJsonObject draftJson(const Editor &editor)
{
    return editor.frame().view->toJson();
}

int square(const char *name)
{
    return int(*evopawness::parseSquare(name));
}

int enemyCell(const char *name)
{
    return battleship::Place{1, *battleship::parseCell(name, {10, 10})}.number();
}

int mapCell(int x, int y)
{
    return betelgeuse::MapEditor::placeOf({x, y});
}

std::unique_ptr<Editor> editorOf(const QString &game)
{
    if (game == "evopawness")
        return std::make_unique<evopawness::BoardEditor>(catalog());
    if (game == "battleship")
        return std::make_unique<battleship::SeaEditor>(catalog());
    return std::make_unique<betelgeuse::MapEditor>(catalog());
}

void editAtRandom(Editor &editor, const QList<int> &places, Random &random)
{
    const auto fields = editor.placeFields.rows() + editor.gameFields.rows();
    const Editor::Field field = random.pick(fields);
    const int choice = random.below(20);
    if (choice < 10) {
        editor.setTool(random.below(int(editor.tools().size())));
        editor.use(random.pick(places));
    } else if (choice < 13) {
        editor.moveTo(random.pick(places));
    } else if (choice < 17) {
        editor.setField(field.id, field.choices.isEmpty()
                                      ? std::clamp(field.value + random.between(0, 3),
                                                   field.minimum, field.maximum)
                                      : random.below(int(field.choices.size())));
    } else if (choice < 19) {
        editor.history.undo();
    } else {
        editor.run(random.below(int(editor.commands().size())));
    }
}

} // namespace

class EditorsTest : public QObject
{
    Q_OBJECT

private slots:
    void aBoardIsSetUpAndPlayed()
    {
        evopawness::BoardEditor editor(catalog());
        openAt(editor, Match(setupOf("evopawness")));
        runCommand(editor, "Clear");
        VERIFY_REFUSED(editor.setup(), "Black has only a king");
        QCOMPARE(dangers(editor), QList({square("e9"), square("e1")}));

        useTool(editor, "Black rook", {square("a9")});
        useTool(editor, "Rune of HP", {square("b2")});
        useTool(editor, "White knight", {square("c6")});
        editor.moveTo(square("d7"));
        setField(editor, "ATK", 9);
        setField(editor, "ATK", 15);
        setField(editor, "To move", 1);
        QCOMPARE(dangers(editor), QList<int>());
        Match match(*editor.setup());
        QCOMPARE(viewJson(match)["runes"][0]["square"], "b2");
        VERIFY_OK(match.play("d7xe9"));
        QCOMPARE(match.outcome()->winner(), 1);

        editor.history.undo();
        editor.history.undo();
        QCOMPARE(editor.placeFields.at(1).value, 5);
    }

    void aSideHasOneKingAndFiveOthers()
    {
        evopawness::BoardEditor editor(catalog());
        const QSignalSpy refusals(&editor, &Editor::refused);
        openAt(editor, Match(setupOf("evopawness")));
        useTool(editor, "Black queen", {square("e5")});
        VERIFY_CONTAINS(refusals.value(0).value(0).toString(),
                        "five pieces besides the king already");
        useTool(editor, "Black king", {square("e5")});
        QCOMPARE(draftJson(editor)["pieces"][0]["square"], "e5");
        editor.erase(square("e5"));
        VERIFY_REFUSED(editor.setup(), "Black has no king");
    }

    void aSeaShowsItsOddsAndItsFault()
    {
        battleship::SeaEditor editor(catalog());
        openAt(editor, Match(setupOf("battleship", {}, 1, "russian")));
        useTool(editor, "Hit", {enemyCell("a1")});
        useTool(editor, "Miss", {enemyCell("b1")});
        QTRY_COMPARE(labelAt(editor, enemyCell("a2")), "100");
        VERIFY_CONTAINS(editor.remark(), "a2, at 100%");

        useTool(editor, "Miss", {enemyCell("a2"), enemyCell("j9")});
        QCOMPARE(dangers(editor), QList{enemyCell("a2")});
        VERIFY_REFUSED(editor.setup(), "no fleet explains the mark on a2");
        useTool(editor, "Sunk", {enemyCell("a1")});
        VERIFY_OK(editor.setup());
    }

    void aSinkingMayBeMarkedBeforeItsHits()
    {
        battleship::SeaEditor editor(catalog());
        openAt(editor, Match(setupOf("battleship", {}, 1, "classic")));
        useTool(editor, "Sunk", {enemyCell("c3")});
        QVERIFY(!editor.setup());
        useTool(editor, "Hit", {enemyCell("c4")});
        VERIFY_OK(editor.setup());
        QCOMPARE(draftJson(editor)["shots"][1]["length"], 2);
    }

    void aWreckMayBeMarkedSunkAllAlong()
    {
        battleship::SeaEditor editor(catalog());
        openAt(editor, Match(setupOf("battleship", {}, 1, "classic")));
        useTool(editor, "Sunk",
                {enemyCell("c3"), enemyCell("d3"), enemyCell("e3"), enemyCell("c3")});
        VERIFY_OK(editor.setup());
        QTRY_VERIFY(editor.remark().contains("Ships afloat: 2, 3, 4, 5."));
    }

    void aSeatsSeaGivesNoEnemyShipAwayInItsText()
    {
        battleship::SeaEditor editor(catalog());
        openAt(editor, matchAfter(setupOf("battleship"), "place a1h,a3h,a5h;place a1v,c1v,e1v;a1"),
               Viewer::atSeat(0));
        const QJsonObject before = draftJson(editor);
        const QByteArray text = editor.text();
        QVERIFY(!text.contains("enemyShips") && text.contains("a3h"));
        runCommand(editor, "Clear");
        VERIFY_OK(editor.read(text));
        QCOMPARE(draftJson(editor), before);
    }

    void aMapIsMeasuredAndMirrored()
    {
        betelgeuse::MapEditor editor(catalog());
        openAt(editor, Match(setupOf("betelgeuse")));
        VERIFY_OK(editor.read(
            R"({"rules":{"stars":2},"view":{"stars":[{"x":0,"y":0,"owner":0,"production":9,"ships":0},
            {"x":7,"y":5,"owner":1,"production":9,"ships":0}]}})"));
        VERIFY_CONTAINS(editor.remark(), "100% even");
        useTool(editor, "Neutral star", {mapCell(2, 0)});
        setField(editor, "Production", 30);
        VERIFY_CONTAINS(editor.remark(), "Rigel 24.0, Bellatrix 15.0");
        useTool(editor, "Ruler", {mapCell(0, 0)});
        QCOMPARE(labelAt(editor, mapCell(7, 5)), "4");

        runCommand(editor, "Mirror Both");
        VERIFY_CONTAINS(editor.remark(), "100% even");
        const Setup setup = *editor.setup();
        QCOMPARE(setup.rules.integer("stars"), 4);
        QCOMPARE(viewJson(Match(setup))["stars"][3], QJsonObject({{"id", 4},
                                                                  {"x", 5},
                                                                  {"y", 5},
                                                                  {"owner", QJsonValue()},
                                                                  {"production", 30},
                                                                  {"ships", 0}}));

        editor.erase(mapCell(7, 5));
        VERIFY_REFUSED(editor.setup(), "No star for Bellatrix");
        QCOMPARE(dangers(editor).size(), 1);
    }

    void aGrownFortressIsMirroredAndPlayed()
    {
        betelgeuse::MapEditor editor(catalog());
        openAt(editor, Match(setupOf("betelgeuse")));
        VERIFY_OK(editor.read(R"({"rules":{"stars":2,"growth":4},"view":{"stars":[
            {"x":0,"y":0,"owner":0,"production":9,"ships":0},
            {"x":7,"y":5,"owner":1,"production":9,"ships":0}]}})"));
        useTool(editor, "Neutral star", {mapCell(2, 0)});
        setField(editor, "Defence, in %", 80);
        setField(editor, "Grown by", 3);
        runCommand(editor, "Mirror Both");
        const QJsonArray stars = viewJson(Match(*editor.setup()))["stars"].toArray();
        QCOMPARE(stars[0]["defence"], 0.6);
        QCOMPARE(stars[3]["defence"], 0.8);
        QCOMPARE(stars[3]["grown"], 3);
        QCOMPARE(stars[3]["production"], 13);
    }

    void theGiantKeepsItsNumber()
    {
        betelgeuse::MapEditor editor(catalog());
        openAt(editor, Match(setupOf("betelgeuse", {}, 1, "duel")));
        const QJsonArray stars = draftJson(editor)["stars"].toArray();
        editor.erase(mapCell(stars[0]["x"].toInt(), stars[0]["y"].toInt()));
        QCOMPARE(draftJson(editor)["stars"][2], stars[2]);
        editor.erase(mapCell(stars[2]["x"].toInt(), stars[2]["y"].toInt()));
        QCOMPARE(draftJson(editor)["stars"].toArray().size(), stars.size() - 1);
    }

    void aPositionWithAFaultIsPastedAndMarked()
    {
        evopawness::BoardEditor board(catalog());
        openAt(board, Match(setupOf("evopawness")));
        VERIFY_OK(board.load(TEST_DATA "/cases/pasted-no-king.txt"));
        VERIFY_REFUSED(board.setup(), "White has no king");
        QCOMPARE(dangers(board), QList{square("e1")});
        useTool(board, "White king", {square("e2")});
        VERIFY_OK(board.setup());

        battleship::SeaEditor sea(catalog());
        openAt(sea, Match(setupOf("battleship", {}, 1, "classic")));
        VERIFY_OK(sea.read(R"({"view":{"shots":[{"cell":"c3","result":"sunk","length":2}]}})"));
        QCOMPARE(dangers(sea), QList{enemyCell("c3")});

        betelgeuse::MapEditor map(catalog());
        openAt(map, Match(setupOf("betelgeuse", {{"stars", 2}})));
        VERIFY_OK(map.read(R"({"view":{"stars":[{"x":0,"y":0,"owner":0,"production":9,"ships":0},
            {"x":7,"y":5,"production":9,"ships":0}]}})"));
        VERIFY_REFUSED(map.setup(), "No star for Bellatrix");
        QCOMPARE(dangers(map).size(), 1);
    }

    void aWidthThatWouldCutAStarOffIsRefusedWithTheReason()
    {
        betelgeuse::MapEditor editor(catalog());
        const QSignalSpy refusals(&editor, &Editor::refused);
        openAt(editor, Match(setupOf("betelgeuse")));
        useTool(editor, "Neutral star", {mapCell(7, 0)});
        const auto fields = editor.gameFields.rows();
        editor.enterNumber(*std::ranges::find(fields, QString("Width"), &Editor::Field::label), 3);
        VERIFY_CONTAINS(refusals.value(0).value(0).toString(),
                        "Width must be from 8 to 64, not 3: a star would be off the map");
        QCOMPARE(editor.setup()->rules.integer("width"), 8);
    }

    void aBadPasteChangesNothing()
    {
        evopawness::BoardEditor editor(catalog());
        openAt(editor, Match(setupOf("evopawness")));
        VERIFY_REFUSED(editor.read("hello"), "line 1");
        VERIFY_REFUSED(editor.read(encodeMatch(Match(setupOf("battleship")))),
                       "a position of Battleship");
        VERIFY_REFUSED(editor.read(editor.text().replace(R"("toMove": 0)", R"("toMove": 1)")),
                       "'toMove' must be 0");
        QCOMPARE(editor.history.count(), 0);
    }

    void anyEditsLeaveAFaultOrAPlayablePosition_data()
    {
        QTest::addColumn<Setup>("setup");
        for (const Game &game : catalog().games.first(3)) {
            for (const Preset &preset : game.schema.presets)
                QTest::newRow(qPrintable(game.id + u' ' + preset.id))
                    << setupOf(game.id, {}, 1, preset.id);
        }
    }

    void anyEditsLeaveAFaultOrAPlayablePosition()
    {
        QFETCH(Setup, setup);
        Random random(1);
        Match match(setup);
        playRandomly(match, random, 24);
        const auto editor = editorOf(setup.game->id);
        openAt(*editor, match, Viewer::atSeat(0));
        const QJsonObject opening = draftJson(*editor);
        QList<int> places;
        for (int index = 0; index < 25; ++index) {
            const QPoint cell(index % 5, index / 5);
            places << (setup.game->id == "battleship" ? battleship::Place{index % 2, cell}.number()
                       : setup.game->id == "betelgeuse" ? mapCell(cell.x(), cell.y())
                                                        : 3 * index);
        }

        int playable = 0;
        for (int edit = 0; edit < 200; ++edit) {
            editAtRandom(*editor, places, random);
            if (auto edited = editor->setup()) {
                edited->seed = Seed(edit); // The editor's own is fresh, and would steer the edits.
                Match game(*edited);
                playRandomly(game, random, 10);
                VERIFY_OK(decodeMatch(encodeMatch(game), catalog()));
                VERIFY_OK(editor->read(editor->text()));
                editor->history.undo();
                ++playable;
            } else {
                const QList<int> marked = dangers(*editor);
                VERIFY_OK(editor->read(editor->text()));
                QCOMPARE(errorOf(editor->setup()), edited.error().message);
                QCOMPARE(dangers(*editor), marked);
                editor->history.undo();
            }
        }
        QVERIFY(playable > 10);
        editor->history.setIndex(0);
        QCOMPARE(draftJson(*editor), opening);
    }
};

QTEST_GUILESS_MAIN(EditorsTest)

} // namespace editors_test

#include "editors_test.moc"
