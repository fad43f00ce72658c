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
        for (const QString name : {"Glass king", "../up", ".hidden", "100%41", "王の城"}) {
            VERIFY_OK(store.save(name, setup.rules));
            QCOMPARE(store.names(), QStringList{name});
            QVERIFY(*store.find(name) == setup.rules);
            VERIFY_OK(store.remove(name));
        }
        QCOMPARE(store.names(), QStringList());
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
