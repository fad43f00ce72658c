#include "model/storage/files.h"
#include "tests/support/system.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTemporaryDir>

namespace self_taught_window_test {

using namespace tf;
using namespace tf::test;

class SelfTaughtWindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;
    QTemporaryDir m_folder;
    QString m_weights = m_folder.filePath("best.tfnet");

private slots:
    void init()
    {
        m_ui = std::make_unique<WindowDriver>();
        VERIFY_OK(writeFile(m_weights, *readFile(":/weights/evopawness-zero-rebalanced.tfnet")));
    }
    void cleanup() { m_ui.reset(); }

    void weightsAreChosenInTheSettings()
    {
        m_ui->start(setupOf("evopawness"));
        m_ui->trigger("rules");
        m_ui->choose("player1", "Self-taught bot");
        m_ui->willChooseFile(m_weights);
        m_ui->clickButton("Browse…");
        m_ui->clickButton("Start New Game");
        QCOMPARE(m_ui->match().setup().seats[1].player.id(), "zero:" + m_weights);
        VERIFY_CONTAINS(m_ui->notice(), "trained under other rules");
        VERIFY_OK(m_ui->host().play("a8+"));
        QTRY_COMPARE(m_ui->match().cursor(), 2);
    }

    void onlyAGameThatHasOneOffersIt()
    {
        m_ui->start(setupOf("battleship"));
        m_ui->trigger("rules");
        QCOMPARE(m_ui->find<QComboBox>("player1")->findText("Self-taught bot"), -1);
    }

    void theOverlayShowsItsPolicyAndVisits()
    {
        m_ui->start(seated(setupOf("evopawness"), {"human", "zero"}));
        m_ui->trigger("overlay");
        const Advisor &advisor = m_ui->desktop().advisor;
        QTRY_VERIFY(advisor.survey().caption.startsWith("Policy → share of"));
        VERIFY_CONTAINS(advisor.marks.at(0).label, "% → ");
    }

    void aGameWaitsForWeightsThatHaveGone()
    {
        m_ui->start(
            seated(setupOf("evopawness", {}, 1, "rebalanced"), {"human", "zero:" + m_weights}));
        QVERIFY(QFile::rename(m_weights, m_weights + ".away"));
        VERIFY_OK(m_ui->host().play("a8+"));
        QTRY_VERIFY(m_ui->notice().contains("best.tfnet: " NO_SUCH_FILE));
        QCOMPARE(m_ui->match().cursor(), 1);
        QVERIFY(QFile::rename(m_weights + ".away", m_weights));
        m_ui->trigger("pause");
        QTRY_COMPARE(m_ui->match().cursor(), 2);
    }
};

QTEST_MAIN(SelfTaughtWindowTest)

} // namespace self_taught_window_test

#include "self_taught_window_test.moc"
