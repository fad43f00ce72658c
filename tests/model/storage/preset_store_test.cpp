#include "model/storage/folders.h"
#include "model/storage/preset_store.h"
#include "tests/support/matches.h"

namespace preset_store_test {

using namespace tf;
using namespace tf::test;

class PresetStoreTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsRulesUnderAnyName()
    {
        const Setup setup = setupOf("evopawness", {{"kingHp", 7}});
        const PresetStore store(*setup.game);
        for (const QString name :
             {"Glass king", "../up", ".hidden", "100%41", "王の城", "Con", "nul", "COM1"}) {
            VERIFY_OK(store.save(name, setup.rules));
            QCOMPARE(store.names(), QStringList{name});
            QVERIFY(*store.find(name) == setup.rules);
            VERIFY_OK(store.remove(name));
        }
        QCOMPARE(store.names(), QStringList());
    }

    void noFileIsNamedAfterADevice()
    {
        const Setup setup = setupOf("betelgeuse");
        const PresetStore store(*setup.game);
        for (const char *name : {"Aux", "Auxiliary"})
            VERIFY_OK(store.save(name, setup.rules));
        QCOMPARE(dataFolder("presets/betelgeuse").entryList(QDir::Files),
                 QStringList({"%41ux.tfgame", "Auxiliary.tfgame"}));
    }

    void aNameInAnotherCaseIsTheSamePreset()
    {
        const Setup changed = setupOf("battleship", {{"width", 12}});
        const PresetStore store(*changed.game);
        VERIFY_OK(store.save("Wide", setupOf("battleship").rules));
        QCOMPARE(store.savedAs("wide"), "Wide");
        VERIFY_OK(store.save("wide", changed.rules));
        QCOMPARE(store.names(), QStringList{"Wide"});
        QVERIFY(*store.find("Wide") == changed.rules);
    }

    void refusesNamesThatCouldNotBeFoundAgain()
    {
        const Setup setup = setupOf("evopawness");
        const PresetStore store(*setup.game);
        VERIFY_REFUSED(store.save(" ", setup.rules), "1 to 40 characters");
        VERIFY_REFUSED(store.save("Original", setup.rules), "built-in");
        VERIFY_REFUSED(store.find("missing"), "unknown preset 'missing'");
    }
};

QTEST_GUILESS_MAIN(PresetStoreTest)

} // namespace preset_store_test

#include "preset_store_test.moc"
