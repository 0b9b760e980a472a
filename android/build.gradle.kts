// Packs what scripts/android has put in build/inputs. Run that script, not Gradle alone.

import java.net.URI

plugins {
    id("com.android.application") version "8.13.2"
}

fun setting(name: String): String = providers.gradleProperty("cangua.$name").get()

fun environment(name: String): String? = System.getenv(name)?.takeIf { it.isNotEmpty() }

// The address that invitations link to. With none, the filter for links matches nothing.
val site = URI((environment("CANGUA_SITE") ?: "https://cangua.invalid").trimEnd('/') + "/")

android {
    namespace = "app.cangua.game"
    compileSdk = setting("targetSdk").toInt()
    // With the NDK named, Gradle strips the libraries instead of looking for another one.
    ndkPath = setting("ndkPath")
    ndkVersion = setting("ndkVersion")

    defaultConfig {
        minSdk = setting("minSdk").toInt()
        targetSdk = setting("targetSdk").toInt()
        manifestPlaceholders["siteHost"] = site.host.lowercase()
        manifestPlaceholders["sitePath"] = site.path.removePrefix("/")
        versionName = setting("version")
        versionCode =
            setting("version").substringBefore('-').split('.').fold(0) { code, part -> code * 1000 + part.toInt() }
    }

    sourceSets.getByName("main") {
        manifest.srcFile("AndroidManifest.xml")
        java.setSrcDirs(listOf("java"))
        res.setSrcDirs(listOf("res", "build/inputs/res"))
        assets.setSrcDirs(listOf("build/inputs/assets"))
        jniLibs.setSrcDirs(listOf("build/inputs/lib"))
    }

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }

    // Libraries are stored uncompressed, and this plugin then places them on 16 KB boundaries.
    packaging.jniLibs.useLegacyPackaging = false

    val keystore = environment("CANGUA_KEYSTORE")
    val signing =
        if (keystore == null) {
            signingConfigs.getByName("debug")
        } else {
            signingConfigs.create("release") {
                storeFile = file(keystore)
                storePassword = environment("CANGUA_KEYSTORE_PASSWORD")
                keyAlias = environment("CANGUA_KEY_ALIAS")
                keyPassword = environment("CANGUA_KEY_PASSWORD") ?: storePassword
            }
        }

    buildTypes.getByName("release") {
        signingConfig = signing
        // Shrinking would remove the methods that only Rust calls.
        isMinifyEnabled = false
    }
}
