#include "editor/modes/iso/tiled/tile_data.h"

#include <QtEndian>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace triptych::iso::tiled {
namespace {

constexpr int zlibWindow = 15;
constexpr int gzipHeader = 16;
constexpr int eitherHeader = 32;

std::size_t sizeOf(QByteArrayView bytes) {
    return static_cast<std::size_t>(bytes.size());
}

z_stream streamOf(QByteArrayView bytes) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    return stream;
}

/// The result grows as it is filled, so that a size that is only declared costs nothing.
std::optional<QByteArray> inflated(QByteArrayView bytes, std::size_t most) {
    z_stream stream = streamOf(bytes);
    QByteArray out;
    int status = inflateInit2(&stream, zlibWindow + eitherHeader);
    while (status == Z_OK && stream.total_out <= most) {
        out.resize(static_cast<qsizetype>(std::min(most + 1, std::max<std::size_t>(1 << 20, 4 * sizeOf(out)))));
        stream.next_out = reinterpret_cast<Bytef*>(out.data()) + stream.total_out;
        stream.avail_out = static_cast<uInt>(sizeOf(out) - stream.total_out);
        status = inflate(&stream, Z_NO_FLUSH);
    }
    out.truncate(static_cast<qsizetype>(stream.total_out));
    inflateEnd(&stream);
    return status == Z_STREAM_END && sizeOf(out) <= most ? std::optional(out) : std::nullopt;
}

} // namespace

QByteArray compressed(QByteArrayView bytes, std::string_view method) {
    QByteArray out(static_cast<qsizetype>(ZSTD_compressBound(sizeOf(bytes)) + 64), Qt::Uninitialized);
    if (method == "zstd")
        return out.first(
            static_cast<qsizetype>(ZSTD_compress(out.data(), sizeOf(out), bytes.data(), sizeOf(bytes), 3)));
    z_stream stream = streamOf(bytes);
    deflateInit2(&stream, 3, Z_DEFLATED, zlibWindow + (method == "gzip" ? gzipHeader : 0), 8, Z_DEFAULT_STRATEGY);
    out.resize(static_cast<qsizetype>(deflateBound(&stream, stream.avail_in)));
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return out.first(static_cast<qsizetype>(stream.total_out));
}

std::optional<QByteArray> expanded(QByteArrayView bytes, std::string_view method, std::size_t most) {
    if (method != "zstd")
        return inflated(bytes, most);
    QByteArray out(static_cast<qsizetype>(most), Qt::Uninitialized);
    const std::size_t size = ZSTD_decompress(out.data(), most, bytes.data(), sizeOf(bytes));
    out.truncate(ZSTD_isError(size) ? 0 : static_cast<qsizetype>(size));
    return ZSTD_isError(size) ? std::nullopt : std::optional(out);
}

Gids readTiles(const Element& holder, std::string_view compression, std::size_t count) {
    const Element data = holder["data"];
    Gids tiles;
    if (const auto* text = data.node().as<std::string>()) {
        if (!compression.empty() && compression != "zlib" && compression != "gzip" && compression != "zstd")
            holder.refuse(tr("expected %1, found %2").arg(tr("one of %1").arg("zlib, gzip, zstd")).arg(compression));
        const QByteArray packed = QByteArray::fromBase64(QByteArray::fromRawData(text->data(), std::ssize(*text)));
        const std::optional<QByteArray> bytes = compression.empty() ? packed : expanded(packed, compression, 4 * count);
        if (!bytes)
            data.refuse(tr("the compressed tiles are damaged, or are more than the layer's %1").arg(count));
        tiles.resize(sizeOf(*bytes) / 4);
        if (!tiles.empty())
            qFromLittleEndian<Gid>(bytes->constData(), std::ssize(tiles), tiles.data());
    } else if (const auto* row = data.node().as<Node::Row>()) {
        tiles.assign(row->begin(), row->end());
    } else if (data.node().as<Gids>()) {
        tiles = *data.node().as<Gids>();
    } else {
        data.refuse(tr("expected %1, found %2").arg(tr("a list of tile numbers")).arg(data.node().describe()));
    }
    if (tiles.size() != count)
        data.refuse(tr("there are %1 tiles, but width and height call for %2").arg(tiles.size()).arg(count));
    return tiles;
}

void writeTiles(Record& layer, Gids tiles, std::string_view compression) {
    if (compression.empty()) {
        layer.set("data", {std::move(tiles)});
        return;
    }
    qToLittleEndian<Gid>(tiles.data(), std::ssize(tiles), tiles.data());
    const QByteArray packed =
        compressed({reinterpret_cast<const char*>(tiles.data()), 4 * std::ssize(tiles)}, compression);
    layer.text("encoding", "base64").text("compression", compression).text("data", packed.toBase64().toStdString());
}

} // namespace triptych::iso::tiled
