#include "editor/modes/iso/tiled/exchange.h"

#include "editor/document/files.h"
#include "editor/modes/iso/tiled/ground.h"
#include "editor/modes/iso/tiled/map_reader.h"
#include "editor/modes/iso/tiled/map_writer.h"
#include "editor/modes/iso/tiled/origin.h"
#include "editor/modes/iso/tiled/tileset_reader.h"
#include "editor/modes/iso/tiled/xml.h"
#include "runtime/schema/json.h"

namespace triptych::iso::tiled {
namespace {

template <class Work>
auto orError(const QString& path, Work work) -> Result<decltype(work())> {
    try {
        return work();
    } catch (const Refusal& refusal) {
        return refusal.error.file.empty() ? failIn(path.toStdString(), refusal.error) : fail(refusal.error);
    }
}

void sumUp(Reading& reading, const IsoLevel& level) {
    int terrainSets = 0;
    for (const Tileset& tileset : level.tilesets)
        terrainSets += tileset.terrainSets.size();
    std::vector<std::string> parts{tr("%1 × %2 cells").arg(level.width).arg(level.height).str()};
    for (const auto& [text, count] :
         {std::pair(tr("layers: %1"), level.layers.size()), std::pair(tr("tilesets: %1"), level.tilesets.size()),
          std::pair(tr("terrain sets: %1"), terrainSets), std::pair(tr("objects: %1"), level.objects.size())})
        if (count > 0)
            parts.push_back(text.arg(count).str());
    reading.converted(Text::verbatim(join(parts, ", ") + '.'));
    for (const Layer& layer : level.layers)
        if (layer.collision)
            reading.converted(tr("The layer \"%1\" blocks the player.").arg(layer.name));
}

QByteArray bytesOf(const Node& map, const Exchange::Format& format) {
    return format.suffix == "tmx" ? writeXml(map) : QByteArray::fromStdString(writeIndented(map));
}

class TiledExchange final : public Exchange {
public:
    [[nodiscard]] QString program() const override { return "Tiled"; }

    [[nodiscard]] std::vector<Format> formats() const override {
        std::vector<Format> all{{"tmx", tr("Tiled map")}, {"tmj", tr("Tiled JSON map, for game engines")}};
        for (const char* method : {"zlib", "gzip", "zstd"}) {
            all.push_back({"tmx", tr("Tiled map, compressed with %1").arg(method), method});
            all.push_back({"tmj", tr("Tiled JSON map, compressed with %1").arg(method), method});
        }
        return all;
    }

    [[nodiscard]] Holds recognise(const Source& source) const override {
        const std::string type = typeOf(source);
        return type.empty() ? Holds::Nothing : type == "map" ? Holds::Level : Holds::Part;
    }

    [[nodiscard]] Result<Opened> read(const Source& source, const Locator& locate) const override {
        return orError(source.path, [&] {
            Reading reading(locate);
            const Element map = reading.root(source);
            if (typeOf(source) != "map")
                throw Refusal({tr("this is a %1 file of Tiled's, and no map").arg(typeOf(source))});
            std::optional<IsoLevel> level = readFromOrigin(reading, map);
            if (!level) {
                level = readLayers(reading, map);
                findGround(reading, *level);
                sumUp(reading, *level);
            }
            return Opened{level->clone(), reading.report(), reading.missingFiles()};
        });
    }

    [[nodiscard]] Result<Report> write(const Level& level, const QString& path, const Format& format) const override {
        return orError(path, [&] {
            Report report;
            ImageWriter images(path);
            Node map = writeMap(asIso(level), images, format.compression.toStdString(), report);
            // From the very bytes, since XML and JSON do not say quite the same.
            Source plain{path, bytesOf(map, format), {}};
            if (format.suffix != "tmx")
                plain.json = orRefuse(parseJson(viewOf(std::exchange(plain.bytes, {}))));
            Reading reading({});
            Node origin = originProperty(asIso(level), reading.root(plain));
            std::vector<OutputFile> files = images.files();
            files.push_back(
                {path,
                 bytesOf(Record(std::move(map)).append("properties", std::move(origin)).take(), format).toStdString()});
            orRefuse(writeFiles(files));
            return report;
        });
    }
};

} // namespace

const Exchange& exchange() {
    static const TiledExchange instance;
    return instance;
}

Result<std::pair<Tileset, Report>> readTilesetFile(const Source& source, IVec2 cellSize, const Locator& locate) {
    return orError(source.path, [&] {
        Reading reading(locate);
        const Element element = reading.root(source);
        if (typeOf(source) != "tileset")
            throw Refusal({tr("this is a %1 file of Tiled's, and no tileset").arg(typeOf(source))});
        Tileset tileset = readTileset(reading, element, Id::fresh(), cellSize).tileset;
        return std::pair(std::move(tileset), reading.report());
    });
}

} // namespace triptych::iso::tiled
