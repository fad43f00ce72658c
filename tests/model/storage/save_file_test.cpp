#include "model/base/json.h"
#include "model/storage/files.h"
#include "model/storage/save_file.h"
#include "tests/support/matches.h"
#include "tests/support/system.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <thread>

namespace save_file_test {

using namespace tf;
using namespace tf::test;

namespace {

/// The value without the fields that were added after the released one was written.
QJsonValue withFieldsOf(const QJsonValue &released, const QJsonValue &value)
{
    if (value.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : value.toArray())
            items << withFieldsOf(released[items.size()], item);
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject fields;
    for (const QString &key : released.toObject().keys())
        fields.insert(key, withFieldsOf(released[key], value[key]));
    return fields;
}

QByteArray saveWith(const QByteArray &fields)
{
    return R"({"format":"threefronts","version":1,"game":"evopawness")" + fields + '}';
}

Match sampleMatch()
{
    Setup setup = seated(setupOf("evopawness", {}, ~Seed{}), {"human", "master"});
    setup.seats[0].name = "Žofie \"<b>\" 王\n%1";
    setup.seats[1].color = SeatColor::Violet;
    Match match = matchAfter(setup, "a8+ a2+ a8-a7 a2-a3 a7-a6");
    match.seek(4);
    return match;
}

} // namespace

class SaveFileTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsSeatsSeedAndUndoneActions()
    {
        const QTemporaryDir folder;
        const Match saved = sampleMatch();
        VERIFY_OK(saveMatch(saved, folder.filePath("партия.tfgame")));
        const auto loaded = loadMatch(folder.filePath("партия.tfgame"), catalog());
        VERIFY_OK(loaded);
        QVERIFY(loaded->setup().seats == saved.setup().seats);
        QCOMPARE(loaded->setup().seed, ~Seed{});
        QCOMPARE(loaded->cursor(), 4);
        QCOMPARE(loaded->length(), 5);
        QCOMPARE(viewJson(*loaded), viewJson(saved));
    }

    void releasedSavesLoadUnchanged()
    {
        const QFileInfoList saves = QDir(TEST_DATA "/saves").entryInfoList({"*.tfgame"});
        QVERIFY(!saves.isEmpty());
        for (const QFileInfo &save : saves) {
            const auto match = loadMatch(save.filePath(), catalog());
            VERIFY_OK(match);
            const QJsonObject position =
                readJsonLines("saves/" + save.baseName() + ".json").first();
            QCOMPARE(withFieldsOf(position["view"],
                                  viewJson(*match, Viewer::atSeat(match->toMove().value_or(0)))),
                     position["view"]);
            // An option that came later has its default.
            const RuleSet &defaults = match->game().schema.presets.first().rules;
            QCOMPARE(match->setup().rules.toJson(),
                     defaults.with(position["rules"].toObject()).toJson());
        }
    }

    void readsWhatAnEditorWrote()
    {
        const QByteArray original = encodeMatch(sampleMatch());
        const QString text = QString::fromUtf8(original);
        const auto encoded = [&](QStringConverter::Encoding encoding, QStringConverter::Flag flag) {
            return QByteArray(QStringEncoder(encoding, flag)(text));
        };
        const QList<QByteArray> variants{
            encoded(QStringConverter::Utf8, QStringConverter::Flag::WriteBom),
            encoded(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom),
            encoded(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom),
            encoded(QStringConverter::Utf16LE, QStringConverter::Flag::Default),
            QByteArray(original).replace("\n", "\r\n"),
            QByteArray(original).replace("a8-a7", " A8 - A7 "),
            jsonText(*parseJsonObject(original))};
        for (const QByteArray &variant : variants) {
            const auto match = decodeMatch(variant, catalog());
            VERIFY_OK(match);
            QCOMPARE(encodeMatch(*match), original);
        }
    }

    void fillsInWhatAHandTypedFileLeavesOut()
    {
        const auto bare = decodeMatch(saveWith(""), catalog());
        VERIFY_OK(bare);
        QCOMPARE(bare->setup().seed, 0);
        QVERIFY(bare->setup().rules == bare->game().schema.defaults());

        const auto match = decodeMatch(
            saveWith(
                R"(,"preset":"rebalanced","rules":{"kingHp":9},"seed":9007199254740993,"actions":["a8+"])"),
            catalog());
        VERIFY_OK(match);
        QCOMPARE(match->setup().rules.integer("soldierHp"), 5);
        QCOMPARE(match->setup().rules.integer("kingHp"), 9);
        QCOMPARE(match->setup().seed, 9007199254740993);
        QCOMPARE(match->cursor(), 1);
    }

    void aDecimalCommaChangesNothing()
    {
        const Match match(setupOf("betelgeuse", {{"defence", 0.55}, {"turnLimit", 2000}}));
        const QByteArray plain = encodeMatch(match);
        QLocale::setDefault(QLocale(QLocale::German));
        const QByteArray german = encodeMatch(match);
        const auto loaded = decodeMatch(plain, catalog());
        QLocale::setDefault(QLocale::c());
        QCOMPARE(german, plain);
        QCOMPARE(loaded->setup().rules.real("defence"), 0.55);
    }

    void savesNothingThatItCouldNotOpen()
    {
        const QTemporaryDir folder;
        VERIFY_REFUSED(writeFile(folder.filePath("huge"), QByteArray(65 << 20, ' ')),
                       "too large to open again");
    }

    void waitsForAProgramThatIsReadingTheFile()
    {
        const QTemporaryDir folder;
        QFile reader(folder.filePath("game.tfgame"));
        VERIFY_OK(writeFile(reader.fileName(), "old"));
        QVERIFY(reader.open(QIODevice::ReadOnly));
        const std::jthread scanner([&reader] {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
            reader.close();
        });
        VERIFY_OK(writeFile(folder.filePath("game.tfgame"), "new"));
        QCOMPARE(*readFile(folder.filePath("game.tfgame")), "new");
    }

    void seatsNeverShareAColour()
    {
        const auto match = decodeMatch(saveWith(R"(,"seats":[{"color":"orange"},{}])"), catalog());
        VERIFY_OK(match);
        QVERIFY(match->setup().seats[0].color == SeatColor::Orange);
        QVERIFY(match->setup().seats[1].color != SeatColor::Orange);
    }

    void refusesBadFiles_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray &bytes, const char *cause) {
            QTest::newRow(cause) << bytes << cause;
        };
        row(" \n", "it is empty");
        row("{\n  \"format\": tru", "line 2");
        row("\x89PNG\xff\xff", "not UTF-8");
        row("[1]", "expected a JSON object");
        row(QByteArray(100'000, '['), "too deeply nested");
        row("{}", "not a Three Fronts game");
        row(R"({"format":"threefronts"})", "'version' is missing");
        row(R"({"format":"threefronts","version":3})", "newer Three Fronts");
        row(R"({"format":"threefronts","version":1})", "'game' is missing");
        row(R"({"format":"threefronts","version":1,"game":"go"})", "unknown game 'go'");
        row(saveWith(R"(,"rules":{"wings":2})"), "unknown option 'wings'");
        row(saveWith(R"(,"rules":[])"), "'rules' must be an object");
        row(saveWith(R"(,"seed":-1)"), "'seed' must be a whole number");
        row(saveWith(R"(,"seed":"-1")"), "not the text '-1'");
        row(saveWith(R"(,"seed":18446744073709551615)"), "in quotes");
        row(saveWith(R"(,"seats":[{}])"), "these rules have 2 seats");
        row(saveWith(R"(,"seats":[{},{"player":"wizard"}])"), "seat 1: unknown player 'wizard'");
        row(saveWith(R"(,"actions":"a8+")"), "'actions' must be a list");
        row(saveWith(R"(,"actions":["a8+",7])"), "action 2 must be text");
        row(saveWith(R"(,"actions":["a8+"],"cursor":2)"),
            "'cursor' must be a whole number from 0 to 1");
        row(saveWith(R"(,"actions":["a8+","a2+","a8xa7"],"cursor":0)"),
            "action 3, 'a8xa7': no enemy on a7");
    }

    void refusesBadFiles()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        VERIFY_REFUSED(decodeMatch(bytes, catalog()), cause);
    }

    void namesTheFileThatItCannotUse()
    {
        const QTemporaryDir folder;
        VERIFY_REFUSED(loadMatch(folder.filePath("lost"), catalog()), "lost: " NO_SUCH_FILE);
        VERIFY_REFUSED(loadMatch(folder.path(), catalog()), "not a regular file");
        VERIFY_REFUSED(saveMatch(sampleMatch(), folder.filePath("no/where")),
                       "no/where: " NO_SUCH_FOLDER);

        VERIFY_OK(writeFile(folder.filePath("huge"), "{}"));
        QVERIFY(QFile::resize(folder.filePath("huge"), 65 << 20));
        VERIFY_REFUSED(loadMatch(folder.filePath("huge"), catalog()), "larger than 64 MiB");
    }
};

QTEST_GUILESS_MAIN(SaveFileTest)

} // namespace save_file_test

#include "save_file_test.moc"
