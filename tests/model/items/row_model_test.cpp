#include "model/base/random.h"
#include "model/items/row_model.h"
#include "tests/support/model_watcher.h"

#include <QItemSelectionModel>
#include <QTest>

namespace row_model_test {

using namespace tf;
using namespace tf::test;

namespace {

struct Letter
{
    QChar key;
    bool isCapital = false; ///< It shows in ValueRole alone.

    QString text() const { return key; }
    bool operator==(const Letter &) const = default;
};

using KeyedModel = RowModel<Letter, &Letter::key>;

QList<Letter> lettersOf(const QString &word)
{
    QList<Letter> letters;
    for (const QChar letter : word)
        letters << Letter{letter.toLower(), letter.isUpper()};
    return letters;
}

/// The signals that take a model from one word to another, such as "remove 1-2".
template <class Model>
QString signalsBetween(const QString &before, const QString &after)
{
    Model model;
    model.setRows(lettersOf(before));
    QStringList heard;
    const auto noting = [&heard](const QString &verb) {
        return [&heard, verb](const QModelIndex &, int first, int last) {
            heard << QString("%1 %2-%3").arg(verb).arg(first).arg(last);
        };
    };
    QObject::connect(&model, &Model::rowsRemoved, noting("remove"));
    QObject::connect(&model, &Model::rowsInserted, noting("insert"));
    QObject::connect(&model, &Model::layoutChanged, [&] { heard << "sort"; });
    QObject::connect(&model, &Model::modelReset, [&] { heard << "reset"; });
    QObject::connect(&model, &Model::dataChanged, [&](const QModelIndex &index) {
        heard << QString("change %1").arg(index.row());
    });
    model.setRows(lettersOf(after));
    return heard.join(", ");
}

} // namespace

class RowModelTest : public QObject
{
    Q_OBJECT

private slots:
    void signalsOnlyWhatDiffersByKey_data()
    {
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("expected");
        QTest::newRow("the same") << "abcde" << "";
        QTest::newRow("a removal in the middle") << "abde" << "remove 2-2";
        QTest::newRow("two runs removed") << "cd" << "remove 4-4, remove 0-1";
        QTest::newRow("insertions") << "xyabczde" << "insert 0-1, insert 5-5";
        QTest::newRow("a change after a removal") << "bcDe" << "remove 0-0, change 2";
        QTest::newRow("a new order") << "eabcd" << "sort";
        QTest::newRow("a key twice") << "abcdeb" << "insert 5-5";
    }

    void signalsOnlyWhatDiffersByKey()
    {
        QFETCH(const QString, after);
        QTEST(signalsBetween<KeyedModel>("abcde", after), "expected");
    }

    void pairsByPositionWithoutAKey()
    {
        QCOMPARE(signalsBetween<RowModel<Letter>>("abcd", "abd"), "remove 3-3, change 2");
        QCOMPARE(signalsBetween<RowModel<Letter>>("ab", "xbcd"), "change 0, insert 2-3");
    }

    void persistentIndexesAndTheSelectionFollowTheirRows()
    {
        KeyedModel model;
        const ModelWatcher watcher(model);
        QItemSelectionModel selection(&model);
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const QList<Letter> before = model.rows();
            QList<QPersistentModelIndex> indexes;
            for (int row = 0; row < before.size(); ++row)
                indexes << model.index(row, 0);
            selection.select(indexes.value(0), QItemSelectionModel::ClearAndSelect);

            QList<Letter> letters = lettersOf(random.chance(0.5) ? "aBcDeFgH" : "abcdEFGH");
            random.shuffle(letters);
            letters.resize(random.below(9));
            model.setRows(letters);

            QVERIFY(model.rows() == letters && watcher.isInStep());
            for (int row = 0; row < before.size(); ++row) {
                const auto found = std::ranges::find(letters, before[row].key, &Letter::key);
                QCOMPARE(indexes[row].row(), found == letters.end() ? -1 : found - letters.begin());
            }
            QCOMPARE(selection.selectedIndexes().value(0), QModelIndex(indexes.value(0)));
        }
    }

    void theWatcherNoticesASilentChangeInAnyRole()
    {
        KeyedModel model;
        model.setRows(lettersOf("ab"));
        const ModelWatcher watcher(model);
        const QSignalBlocker silence(model);
        model.setRows(lettersOf("aB"));
        QCOMPARE(model.index(1, 0).data(), "b");
        QVERIFY(!watcher.isInStep());
    }
};

QTEST_GUILESS_MAIN(RowModelTest)

} // namespace row_model_test

#include "row_model_test.moc"
