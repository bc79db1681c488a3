<?php
/**
 * Reads a shortcode's attributes. The game itself refuses a bad value.
 *
 * @package Game_2048
 */

defined( 'ABSPATH' ) || exit;

const GAME_2048_ATTRIBUTES = array(
	'size',
	'target',
	'seed',
	'position',
	'start-tiles',
	'four-chance',
	'spawn-tiles',
	'max-moves',
	'time-limit',
	'max-undos',
	'storage-key',
	'hue',
	'hue-step',
	'saturation',
	'keyboard',
	'touch',
	'tiles',
	'stats',
	'panels',
	'messages',
);

const GAME_2048_FLAGS = array( 'arrows', 'bare', 'disabled' );

/**
 * Reads attributes as an editor stores them: with any quotes, entities, line breaks and hard spaces.
 *
 * @param string $text What stands between the shortcode's name and its closing bracket.
 * @return array Text by name. A name alone has an empty text.
 */
function game_2048_parse( $text ) {
	$text = preg_replace( '/<br\s*\/?>\n?/i', "\n", $text );
	$text = html_entity_decode( $text, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
	$text = preg_replace( array( '/\x{a0}|\x{202f}/u', '/\x{200b}|\x{feff}/u' ), array( ' ', '' ), $text );

	// A quote closes a value only at the end, or in front of the next attribute.
	$flags  = implode( '|', GAME_2048_FLAGS );
	$next   = "(?=[\s,]*$|[\s,]*[\w-]+\s*=|[\s,]+(?:$flags)\b)";
	$double = '["“”„″«»＂]';
	$single = "['‘’‚′]";
	$value  = "(?|\"([^\"]*)\"(?!\S)|$double(.*?)$double$next|$single(.*?)$single$next|(\S*))";
	preg_match_all( "/([\w-]+)(?:\s*=\s*$value)?/isu", (string) $text, $all, PREG_SET_ORDER );

	$given = array();
	foreach ( $all as $parts ) {
		$given[ strtolower( $parts[1] ) ] = trim( $parts[2] ?? '' );
	}
	return $given;
}

/**
 * The known attributes, with the defaults that suit an article.
 *
 * @param array $given Text by name.
 * @return array
 */
function game_2048_game_attributes( $given ) {
	$known = array_intersect_key( $given, array_flip( GAME_2048_ATTRIBUTES ) ) + array( 'touch' => 'focus' );

	// Games in different posts, or with different tiles, are saved apart. No key can name a save of the site's own.
	$key                  = $known['storage-key'] ?? get_the_ID() . '-' . hash( 'crc32b', $known['tiles'] ?? '' );
	$known['storage-key'] = "shortcode#$key";

	foreach ( GAME_2048_FLAGS as $flag ) {
		$known[ $flag ] = isset( $given[ $flag ] ) && ! preg_match( '/^(false|no|off|0)$/i', $given[ $flag ] );
	}
	return $known;
}

/**
 * The theme's name if there is such a theme, or else an empty string.
 *
 * @param array $given Text by name.
 * @return string
 */
function game_2048_theme( $given ) {
	$theme = sanitize_key( $given['theme'] ?? '' );
	return file_exists( __DIR__ . "/assets/themes/$theme.css" ) ? $theme : '';
}

/**
 * The direction that a language is written in. With no language, the page's own applies.
 *
 * @param string $lang A language tag, or an empty string.
 * @return string
 */
function game_2048_direction( $lang ) {
	if ( '' === $lang ) {
		return '';
	}
	return preg_match( '/^(ar|fa|he)([-_]|$)/i', $lang ) ? 'rtl' : 'ltr';
}
