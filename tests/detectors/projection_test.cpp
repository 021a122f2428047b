#include "core/detectors/projection.h"
#include "core/numeric/job_control.h"
#include "core/numeric/points.h"
#include "core/numeric/random.h"
#include "core/numeric/repulsion.h"
#include "core/numeric/tsne.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace oddscope;

namespace {

constexpr std::size_t clusterCount = 6;

/// Point i belongs to cluster i % clusterCount.
Points clusters(std::size_t count, std::size_t width)
{
    Random random(0, "clusters");
    Points points{.width = width};
    for (std::size_t i = 0; i < count * width; ++i) {
        points.values.push_back(random.normal() + (i % width == i / width % clusterCount ? 9.0F : 0.0F));
    }
    return points;
}

bool isFinite(const Points& points)
{
    return std::ranges::all_of(points.values, [](float value) { return std::isfinite(value); });
}

} // namespace

class ProjectionTest : public QObject {
    Q_OBJECT

    JobControl m_control;

private slots:
    void principalComponentsFindAHiddenPlane()
    {
        for (const std::size_t width : {6, 1500}) {
            Random random(0, "plane");
            Points points{.width = width};
            std::vector<float> along;
            for (int point = 0; point < 200; ++point) {
                along.push_back(point % 2 == 0 ? 3 : -3);
                const float across = point % 4 < 2 ? 1 : -1;
                for (std::size_t i = 0; i < width; ++i) {
                    points.values.push_back(50 + along.back() + (i % 2 == 0 ? across : -across) +
                                            (0.01F * random.normal()));
                }
            }
            const Components components = principalComponents(points, 2);
            QCOMPARE_LT(std::abs(components.shares[0] - 0.9), 0.002);
            QCOMPARE_LT(std::abs(components.shares[1] - 0.1), 0.002);
            for (std::size_t point = 0; point < along.size(); ++point) {
                QCOMPARE_LT(std::abs((components.points[point][0] / std::sqrt(width)) - along[point]), 0.03);
            }
        }
    }

    void neighboursAreExact()
    {
        const Points points = clusters(300, 10);
        const Neighbours neighbours = nearestNeighbours(points, 3, m_control);
        for (std::size_t point = 0; point < points.size(); ++point) {
            std::vector<std::int32_t> others(points.size());
            std::ranges::iota(others, 0);
            std::ranges::sort(others, {},
                              [&](std::int32_t other) { return squaredDistance(points[point], points[other]); });
            QVERIFY(std::ranges::equal(std::span(others).subspan(1, 3),
                                       std::span(neighbours.indices).subspan(3 * point, 3)));
        }
    }

    void theTreeGivesNearlyTheExactRepulsion()
    {
        constexpr std::size_t count = 1003;
        Random random(0, "places");
        Plane places(count);
        Plane forces(count);
        Repulsion repulsion(count);
        // The second round has other places in the first one's tree.
        for (const float size : {20.0F, 5.0F}) {
            for (std::vector<float>* along : {&places.x, &places.y}) {
                std::ranges::generate(*along, [&] { return size * random.normal(); });
            }
            const double total = repulsion.compute(places, forces);
            double exactTotal = 0;
            double error = 0;
            double magnitude = 0;
            for (std::size_t one = 0; one < count; ++one) {
                QPointF force;
                for (std::size_t other = 0; other < count; ++other) {
                    const QPointF way(places.x[one] - places.x[other], places.y[one] - places.y[other]);
                    const double weight = other == one ? 0 : 1 / (1 + QPointF::dotProduct(way, way));
                    exactTotal += weight;
                    force += weight * weight * way;
                }
                error += (force - QPointF(forces.x[one], forces.y[one])).manhattanLength();
                magnitude += force.manhattanLength();
            }
            QCOMPARE_LT(std::abs((total / exactTotal) - 1), 0.01);
            QCOMPARE_LT(error / magnitude, 0.02);
        }
    }

    void tsneKeepsClustersApartAndFollowsItsSeed()
    {
        const Points points = clusters(600, 80);
        const Points layout = layOutByTsne(points, 7, m_control);
        const Neighbours neighbours = nearestNeighbours(layout, 5, m_control);
        for (std::size_t i = 0; i < neighbours.indices.size(); ++i) {
            QCOMPARE(neighbours.indices[i] % clusterCount, i / 5 % clusterCount);
        }
        QVERIFY(layOutByTsne(points, 7, m_control) == layout);
        QVERIFY(layOutByTsne(points, 8, m_control) != layout);
    }

    void aStoppedTsneGivesItsLayoutSoFar()
    {
        JobControl control;
        Points atStop;
        const Points layout = layOutByTsne(clusters(100, 8), 0, control, [&](const Tsne& tsne) {
            if (tsne.stepsTaken() == 40) {
                atStop = tsne.layout();
                control.requestStop();
            }
        });
        QVERIFY(layout == atStop);
    }

    void fewEqualOrNarrowPointsStillGetPlaces()
    {
        for (const Points& points : {clusters(1, 5), clusters(4, 5), clusters(30, 1),
                                     Points{.width = 3, .values = std::vector<float>(600, 2)}}) {
            for (const Points& layout : {principalComponents(points, 2).points, layOutByTsne(points, 0, m_control)}) {
                QCOMPARE(layout.values.size(), 2 * points.size());
                QVERIFY(isFinite(layout));
            }
        }
    }
};

QTEST_GUILESS_MAIN(ProjectionTest)
#include "projection_test.moc"
