# shellcheck shell=bash
# Renders the icon in assets/art. Source it after setup.sh.

need_program rsvg-convert librsvg2-bin

# render_icon SVG SIDE PNG
render_icon() {
    mkdir -p "$(dirname "$3")"
    rsvg-convert --width "$2" --height "$2" --output "$3" "$1"
}

# render_square_icon MARGIN SIDE PNG: both layers, for systems that cut their own shape.
# The layers are 108 units wide, and MARGIN of those are cropped from each edge.
render_square_icon() {
    local layer shown=$((108 - 2 * $1))
    {
        echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='$1 $1 $shown $shown'>"
        for layer in background foreground; do
            sed 's/<svg /<svg width="108" height="108" /' "assets/art/icon-$layer.svg"
        done
        echo '</svg>'
    } | rsvg-convert --width "$2" --height "$2" --output "$3"
}

# render_launcher_layers RES_FOLDER: Android's layers, 108 dp wide at the highest density.
render_launcher_layers() {
    local layer
    for layer in background foreground monochrome; do
        render_icon "assets/art/icon-$layer.svg" 432 "$1/mipmap-xxxhdpi/launcher_$layer.png"
    done
}
