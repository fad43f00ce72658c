// Files and actions as people really save and type them.

#include "model/storage/files.h"
#include "model/storage/save_file.h"
#include "tests/support/matches.h"

#include <QJsonArray>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace typed_input_test {

using namespace tf;
using namespace tf::test;

class TypedInputTest : public QObject
{
    Q_OBJECT

    static Expected<Match> decode(const QByteArray &fields, Warnings *warnings = nullptr)
    {
        return decodeMatch(R"({"format":"threefronts","version":1,"game":"evopawness",)" + fields
                               + '}',
                           catalog(), warnings);
    }

private slots:
    void aKeyInAnotherCaseIsTheSameKey()
    {
        Warnings warnings;
        const auto match = loadMatch(TEST_DATA "/cases/key-case.tfgame", catalog(), &warnings);
        VERIFY_OK(match);
        QCOMPARE(viewJson(*match)["turn"], 3);
        QCOMPARE(match->setup().rules.integer("kingHp"), 9);

        const auto nested = decode(
            R"("RULES":{"KINGHP ":7},"Seats":[{"Name":"Ann"},{"PLAYER":"master"}])", &warnings);
        VERIFY_OK(nested);
        QCOMPARE(nested->setup().rules.integer("kingHp"), 7);
        QCOMPARE(nested->setup().seats[0].name, "Ann");
        QCOMPARE(nested->setup().seats[1].player.id(), "master");
        QCOMPARE(warnings, Warnings());
    }

    void aKeyGivenTwiceMustAgree()
    {
        VERIFY_OK(decode(R"("seed":"1","Seed":"1")"));
        VERIFY_REFUSED(decode(R"("seed":"1","Seed":"2")"), "'seed' is given twice");
        VERIFY_REFUSED(decode(R"("rules":{"KingHp":3,"kinghp":4})"), "'kingHp' is given twice");
    }

    void aMisspeltKeyIsNamedWithWhatWasMeant()
    {
        Warnings warnings;
        VERIFY_OK(
            decode(R"("actoins":["a8+"],"comment":"x","seats":[{"colour":"red"},{}])", &warnings));
        QCOMPARE(warnings,
                 Warnings({"the unknown field 'actoins' was ignored; did you mean 'actions'?",
                           "the unknown field 'comment' was ignored",
                           "the unknown field 'colour' was ignored; did you mean 'color'?"}));
    }

    void aLetterOfAnotherAlphabetIsNamed()
    {
        VERIFY_REFUSED(Match(setupOf("evopawness")).play("с8+"), "'с' is a Cyrillic letter");
        VERIFY_REFUSED(
            matchAfter(setupOf("battleship", {{"ships", QJsonArray{2}}}), "place a1h;place a1h")
                .play("Α1"),
            "Greek letter");
        VERIFY_REFUSED(catalog().find("bаttleship"), "Cyrillic");
        VERIFY_REFUSED(Player::parse("саsual"), "Cyrillic");
        VERIFY_REFUSED(decode(R"("preset":"оriginal")"), "Cyrillic");
        VERIFY_REFUSED(decode(R"("rules":{"kingНp":3})"), "Cyrillic");
        VERIFY_REFUSED(decode(R"("rules":{"runes":"оff"})"), "Cyrillic");
    }

    void typographicSignsAreThePlainOnes()
    {
        const Match match = matchAfter(setupOf("evopawness"), "ａ８＋;\u200ba2+;a8–a7;a2−a3");
        QCOMPARE(encodeMatch(match),
                 encodeMatch(matchAfter(setupOf("evopawness"), "a8+ a2+ a8-a7 a2-a3")));
    }

    void seatsOfOneNameAreToldApart()
    {
        const auto match = decode(R"("seats":[{"name":"Ann"},{"name":"ann"}])");
        QCOMPARE(match->setup().seats[1].name, "ann 2");
    }

    void anAutosaveOpensLikeASave()
    {
        const QByteArray whole = *readFile(TEST_DATA "/cases/whole.tfjournal");
        QStringEncoder utf16(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom);
        const QTemporaryDir folder;
        for (const QByteArray &bytes :
             {whole, QByteArray(whole).replace('\n', "\r\n\r\n"),
              QByteArray(whole).replace('\n', '\r'), QByteArray("\xef\xbb\xbf" + whole),
              QByteArray(utf16(QString::fromUtf8(whole)))}) {
            VERIFY_OK(writeFile(folder.filePath("copy"), bytes));
            Warnings warnings;
            const auto match = loadMatch(folder.filePath("copy"), catalog(), &warnings);
            VERIFY_OK(match);
            QCOMPARE(viewJson(*match)["turn"], 7);
            QCOMPARE(warnings, Warnings());
        }
    }
};

QTEST_GUILESS_MAIN(TypedInputTest)

} // namespace typed_input_test

#include "typed_input_test.moc"
